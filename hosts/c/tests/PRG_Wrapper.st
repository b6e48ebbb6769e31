(* Three instances side by side: a tic-tac-toe block, a Connect Four win, and a game that is none. *)
PROGRAM PRG_Wrapper
VAR
    xPassed AT %QX0.0 : BOOL;
END_VAR
VAR
    (* One a line: matiec crashes on a list of instances. *)
    fbThree : FB_Scanmax;
    fbFour : FB_Scanmax;
    fbNone : FB_Scanmax;
    aThree, aFour : T_ScanmaxBoard;
    xWasBusy : BOOL;
END_VAR
    aThree[0] := 1; aThree[1] := 1; aThree[4] := 2;
    aFour[37] := 1; aFour[38] := 1; aFour[30] := 2; aFour[31] := 2;
    fbThree(xExecute := TRUE, aBoard := aThree, diStepsPerScan := 5);
    fbFour(xExecute := TRUE, aBoard := aFour, iPlayer := 1, iGame := 1);
    fbNone(xExecute := TRUE, iGame := 9);
    xWasBusy := xWasBusy OR fbThree.xBusy;
    xPassed := xWasBusy AND fbThree.xDone AND fbThree.iBestMove = 2 AND fbThree.iResult = 2
        AND fbFour.xDone AND (fbFour.iBestMove = 1 OR fbFour.iBestMove = 4) AND fbFour.iResult = 1
        AND fbNone.xError AND fbNone.iErrorId = -5;
END_PROGRAM

CONFIGURATION Config0
    RESOURCE Res0 ON PLC
        TASK MainTask(INTERVAL := T#20ms, PRIORITY := 0);
        PROGRAM Test WITH MainTask : PRG_Wrapper;
    END_RESOURCE
END_CONFIGURATION
