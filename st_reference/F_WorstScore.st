(* The score that a node starts with: any real one is better for its player. *)
FUNCTION F_WorstScore : INT
VAR_INPUT
    iWho : INT (* 1 minimises, 2 maximises *);
END_VAR
    IF iWho = 2 THEN
        F_WorstScore := -999;
    ELSE
        F_WorstScore := 999;
    END_IF;
END_FUNCTION
