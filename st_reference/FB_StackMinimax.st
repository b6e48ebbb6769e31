(* Tic-tac-toe by plain minimax on an explicit stack: the listing's algorithm, spread over scans.
   One step is one pass of its loop. The empty board takes 1,099,892, so a machine is better
   served by FB_AlphaBeta. Call it once in every scan. *)
FUNCTION_BLOCK FB_StackMinimax
VAR_INPUT
    xExecute : BOOL               (* a rising edge latches the inputs and starts *);
    xAbort : BOOL                 (* while TRUE, stops a search in the same scan *);
    aBoard : T_Board              (* by rows from the top left: 0 empty, 1 X, 2 O *);
    iPlayer : INT := 2            (* the side to move: 1 X, 2 O *);
    diStepsPerScan : DINT := 1000 (* the most steps in one call; at least 1 *);
    xOriginal : BOOL              (* TRUE gives the move of the listing, often a wrong one *);
END_VAR
VAR_OUTPUT
    xBusy : BOOL          (* searching: call again in the next scan *);
    xDone : BOOL          (* iBestMove, iScore and iResult hold the answer *);
    xAborted : BOOL       (* xAbort stopped the search *);
    xError : BOOL         (* the inputs were refused *);
    iErrorId : INT        (* 1 cell, 2 player, 3 impossible board, 4 game over, 5 budget *);
    iBestMove : INT := -1 (* the cell to play, 0 to 8; -1 unless xDone *);
    iScore : INT          (* for the side to move: 10 win, 0 draw, -10 loss *);
    iResult : INT         (* 0 unknown, 1 win, 2 draw, 3 loss *);
    diSteps : DINT        (* steps of this search so far *);
END_VAR
VAR
    xWasExecute : BOOL (* xExecute in the scan before *);
    xSearching : BOOL  (* becomes xBusy *);
    xFinished : BOOL   (* becomes xDone *);
    xStopped : BOOL    (* becomes xAborted *);
    iRefusal : INT     (* becomes iErrorId *);
    diBudget : DINT    (* diStepsPerScan, latched *);
    diLeft : DINT      (* what is left of it in this scan *);
    diTaken : DINT     (* becomes diSteps *);
    xAsListed : BOOL   (* xOriginal, latched *);
    aStack : T_MinimaxStack;
    iTop : INT         (* the highest slot in use *);
    iParent : INT      (* the slot that gets children, or a score from one *);
    aWork : T_Board;
    iOutcome : INT     (* F_CheckGameResult of the node in hand *);
    iValue : INT       (* the final score, for the side to move *);
    xBetter : BOOL;
    iMove : INT;
    iCell : INT;
END_VAR
    (* An ending lasts as long as xExecute does, and at least one scan. *)
    IF NOT xSearching AND NOT (xExecute AND xWasExecute) THEN
        xFinished := FALSE;
        xStopped := FALSE;
        iRefusal := 0;
        diTaken := 0;
    END_IF;

    IF NOT xSearching AND xExecute AND NOT xWasExecute THEN
        aWork := aBoard;
        iRefusal := F_CheckInputs(iPlayer, diStepsPerScan, aWork);
        IF iRefusal = 0 THEN
            xSearching := TRUE;
            diBudget := diStepsPerScan;
            xAsListed := xOriginal;
            iTop := 0;
            FOR iCell := 0 TO 8 DO
                aStack[0].board[iCell] := aWork[iCell];
            END_FOR;
            aStack[0].currentPlayer := iPlayer;
            aStack[0].parentIndex := -1;
            aStack[0].processedChildren := 0;
            aStack[0].tempScore := F_WorstScore(iPlayer);
            aStack[0].isExpanded := FALSE;
            aStack[0].movePos := -1;
        END_IF;
    END_IF;
    xWasExecute := xExecute;

    IF xSearching AND xAbort THEN
        xSearching := FALSE;
        xStopped := TRUE;
    END_IF;

    diLeft := diBudget;
    WHILE xSearching AND diLeft > 0 DO
        diLeft := diLeft - 1;
        diTaken := diTaken + 1;

        IF NOT aStack[iTop].isExpanded THEN
            (* First visit. The listing pops the node and pushes it back; here it stays put. *)
            aStack[iTop].isExpanded := TRUE;
            FOR iCell := 0 TO 8 DO
                aWork[iCell] := aStack[iTop].board[iCell];
            END_FOR;
            iOutcome := F_CheckGameResult(aWork);
            IF iOutcome <> 2 THEN
                aStack[iTop].tempScore := 10 * iOutcome;
            ELSE
                (* The highest cell goes on first, so that the lowest is searched first. *)
                iParent := iTop;
                FOR iMove := 8 TO 0 BY -1 DO
                    IF aWork[iMove] = 0 THEN
                        iTop := iTop + 1;
                        FOR iCell := 0 TO 8 DO
                            aStack[iTop].board[iCell] := aWork[iCell];
                        END_FOR;
                        aStack[iTop].board[iMove] := aStack[iParent].currentPlayer;
                        aStack[iTop].currentPlayer := 3 - aStack[iParent].currentPlayer;
                        aStack[iTop].parentIndex := iParent;
                        aStack[iTop].processedChildren := 0;
                        aStack[iTop].tempScore := F_WorstScore(aStack[iTop].currentPlayer);
                        aStack[iTop].isExpanded := FALSE;
                        aStack[iTop].movePos := iMove;
                    END_IF;
                END_FOR;
            END_IF;

        ELSIF aStack[iTop].parentIndex <> -1 THEN
            (* Second visit: the score is final, and goes to the parent. *)
            iParent := aStack[iTop].parentIndex;
            IF aStack[iParent].currentPlayer = 2 THEN
                xBetter := aStack[iTop].tempScore > aStack[iParent].tempScore;
            ELSE
                xBetter := aStack[iTop].tempScore < aStack[iParent].tempScore;
            END_IF;
            IF xBetter THEN
                aStack[iParent].tempScore := aStack[iTop].tempScore;
                (* Below the root this overwrites the parent's own move: see ERRATA.md. *)
                IF xAsListed OR iParent = 0 THEN
                    aStack[iParent].movePos := aStack[iTop].movePos;
                END_IF;
            END_IF;
            aStack[iParent].processedChildren := aStack[iParent].processedChildren + 1;
            iTop := iTop - 1;

        ELSE
            (* Second visit to the root. *)
            iValue := SEL(aStack[0].currentPlayer = 2, -aStack[0].tempScore, aStack[0].tempScore);
            xSearching := FALSE;
            xFinished := TRUE;
        END_IF;
    END_WHILE;

    xBusy := xSearching;
    xDone := xFinished;
    xAborted := xStopped;
    xError := iRefusal <> 0;
    iErrorId := iRefusal;
    diSteps := diTaken;
    IF xFinished THEN
        iBestMove := aStack[0].movePos;
        iScore := iValue;
        iResult := F_ResultOf(iValue);
    ELSE
        iBestMove := -1;
        iScore := 0;
        iResult := 0;
    END_IF;
END_FUNCTION_BLOCK
