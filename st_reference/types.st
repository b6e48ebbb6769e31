(* Cells by rows from the top left: 0 empty, 1 X, 2 O. *)
TYPE T_Board : ARRAY[0..8] OF INT;
END_TYPE

(* A position on the stack of FB_StackMinimax. The field names are the listing's. *)
TYPE T_MinimaxNode :
    STRUCT
        board : T_Board;
        currentPlayer : INT;     (* 2 maximises, 1 minimises *)
        parentIndex : INT;       (* the parent's slot; -1 at the root *)
        processedChildren : INT; (* children that have reported their score *)
        tempScore : INT;         (* the best score so far, as O sees it *)
        isExpanded : BOOL;       (* scored, or its children have been pushed *)
        movePos : INT;           (* the move that led here; at the root, the best move *)
    END_STRUCT;
END_TYPE

(* The listing's size. No search uses more than 45 slots. *)
TYPE T_MinimaxStack : ARRAY[0..100] OF T_MinimaxNode;
END_TYPE

(* A position on the line that FB_AlphaBeta is looking at. Values are for its side to move. *)
TYPE T_Frame :
    STRUCT
        iAlpha : INT;  (* what that side is already sure of *)
        iBeta : INT;   (* the most that it can get *)
        iTried : INT;  (* how many cells of the move order have been dealt with *)
        iPlayed : INT; (* the move that led here *)
    END_STRUCT;
END_TYPE

(* The root, and a frame for each of nine moves. *)
TYPE T_Frames : ARRAY[0..9] OF T_Frame;
END_TYPE
