(* The listing's result code for aCells, which is only read:
   -1 X has won, 1 O has won, 0 a draw, 2 the game goes on. *)
FUNCTION F_CheckGameResult : INT
VAR_IN_OUT
    aCells : T_Board;
END_VAR
VAR
    iCell : INT;
END_VAR
    IF F_BoardHasLine(1, aCells) THEN
        F_CheckGameResult := -1;
    ELSIF F_BoardHasLine(2, aCells) THEN
        F_CheckGameResult := 1;
    ELSE
        F_CheckGameResult := 0;
        FOR iCell := 0 TO 8 DO
            IF aCells[iCell] = 0 THEN
                F_CheckGameResult := 2;
                EXIT;
            END_IF;
        END_FOR;
    END_IF;
END_FUNCTION
