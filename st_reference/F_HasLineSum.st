(* TRUE if some row, column or diagonal of aCells, which is only read, adds up to iSum. With one
   side's stones as 1 and the other's as -1, a sum of 3 is a win and 2 is a win in one move. *)
FUNCTION F_HasLineSum : BOOL
VAR_INPUT
    iSum : INT (* -3 to 3 *);
END_VAR
VAR_IN_OUT
    aCells : T_Board;
END_VAR
    F_HasLineSum :=
        (aCells[0] + aCells[1] + aCells[2] = iSum) OR
        (aCells[3] + aCells[4] + aCells[5] = iSum) OR
        (aCells[6] + aCells[7] + aCells[8] = iSum) OR
        (aCells[0] + aCells[3] + aCells[6] = iSum) OR
        (aCells[1] + aCells[4] + aCells[7] = iSum) OR
        (aCells[2] + aCells[5] + aCells[8] = iSum) OR
        (aCells[0] + aCells[4] + aCells[8] = iSum) OR
        (aCells[2] + aCells[4] + aCells[6] = iSum);
END_FUNCTION
