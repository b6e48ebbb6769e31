(* 0 if a search can start from aCells, which is only read, or else the lowest error number
   that applies. *)
FUNCTION F_CheckInputs : INT
VAR_INPUT
    iToMove : INT  (* the side to move *);
    diSlice : DINT (* steps for each scan *);
END_VAR
VAR_IN_OUT
    aCells : T_Board;
END_VAR
VAR
    iCell : INT;
    iBehind : INT (* how many stones fewer the side to move has *);
    xBadCell : BOOL;
END_VAR
    iBehind := 0;
    xBadCell := FALSE;
    FOR iCell := 0 TO 8 DO
        IF aCells[iCell] < 0 OR aCells[iCell] > 2 THEN
            xBadCell := TRUE;
        ELSIF aCells[iCell] = iToMove THEN
            iBehind := iBehind - 1;
        ELSIF aCells[iCell] <> 0 THEN
            iBehind := iBehind + 1;
        END_IF;
    END_FOR;

    IF xBadCell THEN
        F_CheckInputs := 1;
    ELSIF iToMove <> 1 AND iToMove <> 2 THEN
        F_CheckInputs := 2;
    ELSIF iBehind <> 0 AND iBehind <> 1 THEN (* either side may have begun *)
        F_CheckInputs := 3;
    ELSIF F_BoardHasLine(iToMove, aCells) THEN
        F_CheckInputs := 3;
    ELSIF F_CheckGameResult(aCells) <> 2 THEN
        F_CheckInputs := 4;
    ELSIF diSlice < 1 THEN
        F_CheckInputs := 5;
    ELSE
        F_CheckInputs := 0;
    END_IF;
END_FUNCTION
