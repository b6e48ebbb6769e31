(* Wires the pins of a search block to located words, where a runner can reach them.
   dwBlock is 0 for FB_StackMinimax, 1 for the same with xOriginal, and 2 for FB_AlphaBeta. *)
PROGRAM PRG_Bench
VAR
    dwBlock AT %ID0 : DWORD;
    dwExecute AT %ID4 : DWORD;
    dwAbort AT %ID8 : DWORD;
    dwPlayer AT %ID12 : DWORD;
    dwBudget AT %ID16 : DWORD;
    dwCell0 AT %ID20 : DWORD;
    dwCell1 AT %ID24 : DWORD;
    dwCell2 AT %ID28 : DWORD;
    dwCell3 AT %ID32 : DWORD;
    dwCell4 AT %ID36 : DWORD;
    dwCell5 AT %ID40 : DWORD;
    dwCell6 AT %ID44 : DWORD;
    dwCell7 AT %ID48 : DWORD;
    dwCell8 AT %ID52 : DWORD;
    dwBusy AT %QD0 : DWORD;
    dwDone AT %QD4 : DWORD;
    dwAborted AT %QD8 : DWORD;
    dwError AT %QD12 : DWORD;
    dwErrorId AT %QD16 : DWORD;
    dwBestMove AT %QD20 : DWORD;
    dwScore AT %QD24 : DWORD;
    dwResult AT %QD28 : DWORD;
    dwSteps AT %QD32 : DWORD;
END_VAR
VAR
    fbStack : FB_StackMinimax;
    fbPruned : FB_AlphaBeta;
    xRun : BOOL;
    xStop : BOOL;
    iSide : INT;
    aGiven : T_Board;
END_VAR
    xRun := DWORD_TO_DINT(dwExecute) <> 0;
    xStop := DWORD_TO_DINT(dwAbort) <> 0;
    iSide := DINT_TO_INT(DWORD_TO_DINT(dwPlayer));
    aGiven[0] := DINT_TO_INT(DWORD_TO_DINT(dwCell0));
    aGiven[1] := DINT_TO_INT(DWORD_TO_DINT(dwCell1));
    aGiven[2] := DINT_TO_INT(DWORD_TO_DINT(dwCell2));
    aGiven[3] := DINT_TO_INT(DWORD_TO_DINT(dwCell3));
    aGiven[4] := DINT_TO_INT(DWORD_TO_DINT(dwCell4));
    aGiven[5] := DINT_TO_INT(DWORD_TO_DINT(dwCell5));
    aGiven[6] := DINT_TO_INT(DWORD_TO_DINT(dwCell6));
    aGiven[7] := DINT_TO_INT(DWORD_TO_DINT(dwCell7));
    aGiven[8] := DINT_TO_INT(DWORD_TO_DINT(dwCell8));

    IF DWORD_TO_DINT(dwBlock) = 2 THEN
        fbPruned(xExecute := xRun, xAbort := xStop, aBoard := aGiven,
            iPlayer := iSide, diStepsPerScan := DWORD_TO_DINT(dwBudget));
        dwBusy := DINT_TO_DWORD(BOOL_TO_DINT(fbPruned.xBusy));
        dwDone := DINT_TO_DWORD(BOOL_TO_DINT(fbPruned.xDone));
        dwAborted := DINT_TO_DWORD(BOOL_TO_DINT(fbPruned.xAborted));
        dwError := DINT_TO_DWORD(BOOL_TO_DINT(fbPruned.xError));
        dwErrorId := DINT_TO_DWORD(INT_TO_DINT(fbPruned.iErrorId));
        dwBestMove := DINT_TO_DWORD(INT_TO_DINT(fbPruned.iBestMove));
        dwScore := DINT_TO_DWORD(INT_TO_DINT(fbPruned.iScore));
        dwResult := DINT_TO_DWORD(INT_TO_DINT(fbPruned.iResult));
        dwSteps := DINT_TO_DWORD(fbPruned.diSteps);
    ELSE
        fbStack(xExecute := xRun, xAbort := xStop, aBoard := aGiven,
            iPlayer := iSide, diStepsPerScan := DWORD_TO_DINT(dwBudget),
            xOriginal := DWORD_TO_DINT(dwBlock) = 1);
        dwBusy := DINT_TO_DWORD(BOOL_TO_DINT(fbStack.xBusy));
        dwDone := DINT_TO_DWORD(BOOL_TO_DINT(fbStack.xDone));
        dwAborted := DINT_TO_DWORD(BOOL_TO_DINT(fbStack.xAborted));
        dwError := DINT_TO_DWORD(BOOL_TO_DINT(fbStack.xError));
        dwErrorId := DINT_TO_DWORD(INT_TO_DINT(fbStack.iErrorId));
        dwBestMove := DINT_TO_DWORD(INT_TO_DINT(fbStack.iBestMove));
        dwScore := DINT_TO_DWORD(INT_TO_DINT(fbStack.iScore));
        dwResult := DINT_TO_DWORD(INT_TO_DINT(fbStack.iResult));
        dwSteps := DINT_TO_DWORD(fbStack.diSteps);
    END_IF;
END_PROGRAM
