(* TRUE if the player has three in a row on aCells, which is only read. *)
FUNCTION F_BoardHasLine : BOOL
VAR_INPUT
    iWho : INT (* 1 X, 2 O *);
END_VAR
VAR_IN_OUT
    aCells : T_Board;
END_VAR
    F_BoardHasLine :=
        (aCells[0] = iWho AND aCells[1] = iWho AND aCells[2] = iWho) OR
        (aCells[3] = iWho AND aCells[4] = iWho AND aCells[5] = iWho) OR
        (aCells[6] = iWho AND aCells[7] = iWho AND aCells[8] = iWho) OR
        (aCells[0] = iWho AND aCells[3] = iWho AND aCells[6] = iWho) OR
        (aCells[1] = iWho AND aCells[4] = iWho AND aCells[7] = iWho) OR
        (aCells[2] = iWho AND aCells[5] = iWho AND aCells[8] = iWho) OR
        (aCells[0] = iWho AND aCells[4] = iWho AND aCells[8] = iWho) OR
        (aCells[2] = iWho AND aCells[4] = iWho AND aCells[6] = iWho);
END_FUNCTION
