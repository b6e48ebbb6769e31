(* Perfect tic-tac-toe by alpha-beta search, spread over scans. It takes the quickest win or the
   slowest loss, and among equal moves the centre, then a corner. One step makes one move or takes
   one back. Call it once in every scan.

   A value is for the side to move in its frame: a win by the n-th move from the root is 10 - n,
   a loss by that move n - 10, a draw 0. The one board, aWork, has 1 for each stone of the root's
   side and -1 for the other's. *)
FUNCTION_BLOCK FB_AlphaBeta
VAR_INPUT
    xExecute : BOOL               (* a rising edge latches the inputs and starts *);
    xAbort : BOOL                 (* while TRUE, stops a search in the same scan *);
    aBoard : T_Board              (* by rows from the top left: 0 empty, 1 X, 2 O *);
    iPlayer : INT := 2            (* the side to move: 1 X, 2 O *);
    diStepsPerScan : DINT := 1000 (* the most steps in one call; at least 1 *);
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
    aOrder : T_Board   (* the cells, in the order in which they are tried *);
    aWork : T_Board;
    aFrames : T_Frames;
    iDepth : INT       (* the frame in hand, and the moves made since the root *);
    iLastDepth : INT   (* the depth at which the board is full *);
    iStone : INT       (* the side to move in that frame: 1 or -1 *);
    iValue : INT;
    iChoice : INT      (* the best move at the root so far *);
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
            iLastDepth := 0;
            FOR iCell := 0 TO 8 DO
                IF aWork[iCell] = 0 THEN
                    iLastDepth := iLastDepth + 1;
                ELSIF aWork[iCell] = iPlayer THEN
                    aWork[iCell] := 1;
                ELSE
                    aWork[iCell] := -1;
                END_IF;
            END_FOR;
            (* The centre, the corners, the edges. *)
            aOrder[0] := 4;
            aOrder[1] := 0;  aOrder[2] := 2;  aOrder[3] := 6;  aOrder[4] := 8;
            aOrder[5] := 1;  aOrder[6] := 3;  aOrder[7] := 5;  aOrder[8] := 7;
            iDepth := 0;
            iStone := 1;
            aFrames[0].iAlpha := -10; (* below any loss, so that some move is chosen *)
            aFrames[0].iBeta := 9;    (* a win at once *)
            aFrames[0].iTried := 0;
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

        (* Find the frame's next move, unless its window has closed. At most nine passes. *)
        iMove := -1;
        IF aFrames[iDepth].iAlpha < aFrames[iDepth].iBeta THEN
            WHILE iMove = -1 AND aFrames[iDepth].iTried < 9 DO
                iCell := aOrder[aFrames[iDepth].iTried];
                aFrames[iDepth].iTried := aFrames[iDepth].iTried + 1;
                IF aWork[iCell] = 0 THEN
                    iMove := iCell;
                END_IF;
            END_WHILE;
        END_IF;

        IF iMove <> -1 THEN
            (* Make the move. A new frame whose value is plain to see gets no moves to try. *)
            aWork[iMove] := iStone;
            iStone := -iStone;
            iDepth := iDepth + 1;
            aFrames[iDepth].iPlayed := iMove;
            aFrames[iDepth].iTried := 9;
            IF F_HasLineSum(-3 * iStone, aWork) THEN
                aFrames[iDepth].iAlpha := iDepth - 10;  (* that move won *)
            ELSIF F_HasLineSum(2 * iStone, aWork) THEN
                aFrames[iDepth].iAlpha := 9 - iDepth;   (* the next move wins *)
            ELSIF iDepth = iLastDepth THEN
                aFrames[iDepth].iAlpha := 0;            (* the board is full *)
            ELSE
                aFrames[iDepth].iAlpha := -aFrames[iDepth - 1].iBeta;
                aFrames[iDepth].iBeta := -aFrames[iDepth - 1].iAlpha;
                aFrames[iDepth].iTried := 0;
            END_IF;

        ELSIF iDepth > 0 THEN
            (* Take the move back. Only a better one displaces an earlier one in aOrder. *)
            iMove := aFrames[iDepth].iPlayed;
            iValue := -aFrames[iDepth].iAlpha;
            aWork[iMove] := 0;
            iStone := -iStone;
            iDepth := iDepth - 1;
            IF iValue > aFrames[iDepth].iAlpha THEN
                aFrames[iDepth].iAlpha := iValue;
                IF iDepth = 0 THEN
                    iChoice := iMove;
                END_IF;
            END_IF;

        ELSE
            (* The root is finished. The pins tell who wins, not how soon. *)
            IF aFrames[0].iAlpha > 0 THEN
                iValue := 10;
            ELSIF aFrames[0].iAlpha < 0 THEN
                iValue := -10;
            ELSE
                iValue := 0;
            END_IF;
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
        iBestMove := iChoice;
        iScore := iValue;
        iResult := F_ResultOf(iValue);
    ELSE
        iBestMove := -1;
        iScore := 0;
        iResult := 0;
    END_IF;
END_FUNCTION_BLOCK
