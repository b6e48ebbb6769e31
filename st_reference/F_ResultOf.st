(* The iResult for a value of the side to move: 1 win, 2 draw, 3 loss. *)
FUNCTION F_ResultOf : INT
VAR_INPUT
    iWorth : INT (* only its sign counts *);
END_VAR
    IF iWorth > 0 THEN
        F_ResultOf := 1;
    ELSIF iWorth = 0 THEN
        F_ResultOf := 2;
    ELSE
        F_ResultOf := 3;
    END_IF;
END_FUNCTION
