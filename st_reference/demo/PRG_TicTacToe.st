(* Tic-tac-toe on a panel of push buttons (normally open) and lamps. The person is X and the PLC
   is O. After power-up it is the person's turn. X cannot win, so that has no lamp. *)
PROGRAM PRG_TicTacToe
VAR
    xButton0 AT %IX0.0 : BOOL         (* play top left *);
    xButton1 AT %IX0.1 : BOOL         (* play top middle *);
    xButton2 AT %IX0.2 : BOOL         (* play top right *);
    xButton3 AT %IX0.3 : BOOL         (* play middle left *);
    xButton4 AT %IX0.4 : BOOL         (* play centre *);
    xButton5 AT %IX0.5 : BOOL         (* play middle right *);
    xButton6 AT %IX0.6 : BOOL         (* play bottom left *);
    xButton7 AT %IX0.7 : BOOL         (* play bottom middle *);
    xButton8 AT %IX1.0 : BOOL         (* play bottom right *);
    xHumanBegins AT %IX1.1 : BOOL     (* new game, X first *);
    xPlcBegins AT %IX1.2 : BOOL       (* new game, O first *);
    xLampX0 AT %QX0.0 : BOOL          (* X top left *);
    xLampX1 AT %QX0.1 : BOOL          (* X top middle *);
    xLampX2 AT %QX0.2 : BOOL          (* X top right *);
    xLampX3 AT %QX0.3 : BOOL          (* X middle left *);
    xLampX4 AT %QX0.4 : BOOL          (* X centre *);
    xLampX5 AT %QX0.5 : BOOL          (* X middle right *);
    xLampX6 AT %QX0.6 : BOOL          (* X bottom left *);
    xLampX7 AT %QX0.7 : BOOL          (* X bottom middle *);
    xLampX8 AT %QX1.0 : BOOL          (* X bottom right *);
    xLampO0 AT %QX1.1 : BOOL          (* O top left *);
    xLampO1 AT %QX1.2 : BOOL          (* O top middle *);
    xLampO2 AT %QX1.3 : BOOL          (* O top right *);
    xLampO3 AT %QX1.4 : BOOL          (* O middle left *);
    xLampO4 AT %QX1.5 : BOOL          (* O centre *);
    xLampO5 AT %QX1.6 : BOOL          (* O middle right *);
    xLampO6 AT %QX1.7 : BOOL          (* O bottom left *);
    xLampO7 AT %QX2.0 : BOOL          (* O bottom middle *);
    xLampO8 AT %QX2.1 : BOOL          (* O bottom right *);
    xLampYourTurn AT %QX2.2 : BOOL    (* waiting for a button *);
    xLampPlcWon AT %QX2.3 : BOOL      (* O has three in a row *);
    xLampDraw AT %QX2.4 : BOOL        (* the board is full *);
    xLampFault AT %QX2.5 : BOOL       (* the search refused its inputs *);
END_VAR
VAR
    fbSearch : FB_AlphaBeta;
    aGame : T_Board;
    aButtons : T_Board  (* 1 while pressed *);
    iDown : INT         (* how many are *);
    iPressed : INT      (* which, if one is *);
    xArmed : BOOL       (* none was in the scan before *);
    xNewGame : BOOL;
    xPlcTurn : BOOL;
    xThink : BOOL;
    xAnswered : BOOL;
    iAnswer : INT;
    iStanding : INT     (* F_CheckGameResult of the game *);
    iSquare : INT;
END_VAR
    aButtons[0] := BOOL_TO_INT(xButton0);
    aButtons[1] := BOOL_TO_INT(xButton1);
    aButtons[2] := BOOL_TO_INT(xButton2);
    aButtons[3] := BOOL_TO_INT(xButton3);
    aButtons[4] := BOOL_TO_INT(xButton4);
    aButtons[5] := BOOL_TO_INT(xButton5);
    aButtons[6] := BOOL_TO_INT(xButton6);
    aButtons[7] := BOOL_TO_INT(xButton7);
    aButtons[8] := BOOL_TO_INT(xButton8);
    iDown := 0;
    FOR iSquare := 0 TO 8 DO
        IF aButtons[iSquare] = 1 THEN
            iDown := iDown + 1;
            iPressed := iSquare;
        END_IF;
    END_FOR;

    (* A move is a fresh press of one button. A contact that bounces finds its cell taken. *)
    xNewGame := xHumanBegins OR xPlcBegins;
    iStanding := F_CheckGameResult(aGame);
    IF xNewGame THEN
        FOR iSquare := 0 TO 8 DO
            aGame[iSquare] := 0;
        END_FOR;
        xPlcTurn := NOT xHumanBegins;
    ELSIF iStanding = 2 AND NOT xPlcTurn AND xArmed AND iDown = 1 AND aGame[iPressed] = 0 THEN
        aGame[iPressed] := 1;
        iStanding := F_CheckGameResult(aGame);
        xPlcTurn := iStanding = 2;
    END_IF;
    xArmed := iDown = 0;

    (* An answer drops xExecute at once, so that the next turn gives a fresh edge. *)
    xThink := xPlcTurn AND NOT xNewGame AND NOT xAnswered;
    fbSearch(
        xExecute := xThink,
        xAbort := xNewGame,
        aBoard := aGame,
        iPlayer := 2,
        diStepsPerScan := 100,
        xDone => xAnswered,
        iBestMove => iAnswer,
        xError => xLampFault);
    IF xAnswered THEN
        aGame[iAnswer] := 2;
        xPlcTurn := FALSE;
    END_IF;

    iStanding := F_CheckGameResult(aGame);
    xLampX0 := aGame[0] = 1;
    xLampX1 := aGame[1] = 1;
    xLampX2 := aGame[2] = 1;
    xLampX3 := aGame[3] = 1;
    xLampX4 := aGame[4] = 1;
    xLampX5 := aGame[5] = 1;
    xLampX6 := aGame[6] = 1;
    xLampX7 := aGame[7] = 1;
    xLampX8 := aGame[8] = 1;
    xLampO0 := aGame[0] = 2;
    xLampO1 := aGame[1] = 2;
    xLampO2 := aGame[2] = 2;
    xLampO3 := aGame[3] = 2;
    xLampO4 := aGame[4] = 2;
    xLampO5 := aGame[5] = 2;
    xLampO6 := aGame[6] = 2;
    xLampO7 := aGame[7] = 2;
    xLampO8 := aGame[8] = 2;
    xLampYourTurn := iStanding = 2 AND NOT xPlcTurn AND NOT xNewGame;
    xLampPlcWon := iStanding = 1;
    xLampDraw := iStanding = 0;
END_PROGRAM
