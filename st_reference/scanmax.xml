<?xml version="1.0" encoding="utf-8"?>
<project xmlns="http://www.plcopen.org/xml/tc6_0201" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  <fileHeader companyName="scanmax" productName="scanmax" productVersion="1" creationDateTime="2026-01-01T00:00:00"/>
  <contentHeader name="scanmax">
    <coordinateInfo>
      <fbd>
        <scaling x="1" y="1"/>
      </fbd>
      <ld>
        <scaling x="1" y="1"/>
      </ld>
      <sfc>
        <scaling x="1" y="1"/>
      </sfc>
    </coordinateInfo>
  </contentHeader>
  <types>
    <dataTypes>
      <dataType name="T_Board">
        <baseType>
          <array>
            <dimension lower="0" upper="8"/>
            <baseType>
              <INT/>
            </baseType>
          </array>
        </baseType>
        <documentation>
          <xhtml:p><![CDATA[Cells by rows from the top left: 0 empty, 1 X, 2 O.]]></xhtml:p>
        </documentation>
      </dataType>
      <dataType name="T_MinimaxNode">
        <baseType>
          <struct>
            <variable name="board">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
            <variable name="currentPlayer">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[2 maximises, 1 minimises]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="parentIndex">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the parent's slot; -1 at the root]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="processedChildren">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[children that have reported their score]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="tempScore">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the best score so far, as O sees it]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="isExpanded">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[scored, or its children have been pushed]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="movePos">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the move that led here; at the root, the best move]]></xhtml:p>
              </documentation>
            </variable>
          </struct>
        </baseType>
        <documentation>
          <xhtml:p><![CDATA[A position on the stack of FB_StackMinimax. The field names are the listing's.]]></xhtml:p>
        </documentation>
      </dataType>
      <dataType name="T_MinimaxStack">
        <baseType>
          <array>
            <dimension lower="0" upper="100"/>
            <baseType>
              <derived name="T_MinimaxNode"/>
            </baseType>
          </array>
        </baseType>
        <documentation>
          <xhtml:p><![CDATA[The listing's size. No search uses more than 45 slots.]]></xhtml:p>
        </documentation>
      </dataType>
      <dataType name="T_Frame">
        <baseType>
          <struct>
            <variable name="iAlpha">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[what that side is already sure of]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iBeta">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the most that it can get]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iTried">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[how many cells of the move order have been dealt with]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iPlayed">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the move that led here]]></xhtml:p>
              </documentation>
            </variable>
          </struct>
        </baseType>
        <documentation>
          <xhtml:p><![CDATA[A position on the line that FB_AlphaBeta is looking at. Values are for its side to move.]]></xhtml:p>
        </documentation>
      </dataType>
      <dataType name="T_Frames">
        <baseType>
          <array>
            <dimension lower="0" upper="9"/>
            <baseType>
              <derived name="T_Frame"/>
            </baseType>
          </array>
        </baseType>
        <documentation>
          <xhtml:p><![CDATA[The root, and a frame for each of nine moves.]]></xhtml:p>
        </documentation>
      </dataType>
    </dataTypes>
    <pous>
      <pou name="F_BoardHasLine" pouType="function">
        <interface>
          <returnType>
            <BOOL/>
          </returnType>
          <inputVars>
            <variable name="iWho">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[1 X, 2 O]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
          <inOutVars>
            <variable name="aCells">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
          </inOutVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    F_BoardHasLine :=
        (aCells[0] = iWho AND aCells[1] = iWho AND aCells[2] = iWho) OR
        (aCells[3] = iWho AND aCells[4] = iWho AND aCells[5] = iWho) OR
        (aCells[6] = iWho AND aCells[7] = iWho AND aCells[8] = iWho) OR
        (aCells[0] = iWho AND aCells[3] = iWho AND aCells[6] = iWho) OR
        (aCells[1] = iWho AND aCells[4] = iWho AND aCells[7] = iWho) OR
        (aCells[2] = iWho AND aCells[5] = iWho AND aCells[8] = iWho) OR
        (aCells[0] = iWho AND aCells[4] = iWho AND aCells[8] = iWho) OR
        (aCells[2] = iWho AND aCells[4] = iWho AND aCells[6] = iWho);]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[TRUE if the player has three in a row on aCells, which is only read.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="F_CheckGameResult" pouType="function">
        <interface>
          <returnType>
            <INT/>
          </returnType>
          <inOutVars>
            <variable name="aCells">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
          </inOutVars>
          <localVars>
            <variable name="iCell">
              <type>
                <INT/>
              </type>
            </variable>
          </localVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    IF F_BoardHasLine(1, aCells) THEN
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
    END_IF;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[The listing's result code for aCells, which is only read:
-1 X has won, 1 O has won, 0 a draw, 2 the game goes on.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="F_CheckInputs" pouType="function">
        <interface>
          <returnType>
            <INT/>
          </returnType>
          <inputVars>
            <variable name="iToMove">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the side to move]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diSlice">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[steps for each scan]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
          <inOutVars>
            <variable name="aCells">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
          </inOutVars>
          <localVars>
            <variable name="iCell">
              <type>
                <INT/>
              </type>
            </variable>
            <variable name="iBehind">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[how many stones fewer the side to move has]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xBadCell">
              <type>
                <BOOL/>
              </type>
            </variable>
          </localVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    iBehind := 0;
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
    END_IF;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[0 if a search can start from aCells, which is only read, or else the lowest error number
that applies.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="F_HasLineSum" pouType="function">
        <interface>
          <returnType>
            <BOOL/>
          </returnType>
          <inputVars>
            <variable name="iSum">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[-3 to 3]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
          <inOutVars>
            <variable name="aCells">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
          </inOutVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    F_HasLineSum :=
        (aCells[0] + aCells[1] + aCells[2] = iSum) OR
        (aCells[3] + aCells[4] + aCells[5] = iSum) OR
        (aCells[6] + aCells[7] + aCells[8] = iSum) OR
        (aCells[0] + aCells[3] + aCells[6] = iSum) OR
        (aCells[1] + aCells[4] + aCells[7] = iSum) OR
        (aCells[2] + aCells[5] + aCells[8] = iSum) OR
        (aCells[0] + aCells[4] + aCells[8] = iSum) OR
        (aCells[2] + aCells[4] + aCells[6] = iSum);]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[TRUE if some row, column or diagonal of aCells, which is only read, adds up to iSum. With one
side's stones as 1 and the other's as -1, a sum of 3 is a win and 2 is a win in one move.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="F_ResultOf" pouType="function">
        <interface>
          <returnType>
            <INT/>
          </returnType>
          <inputVars>
            <variable name="iWorth">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[only its sign counts]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    IF iWorth > 0 THEN
        F_ResultOf := 1;
    ELSIF iWorth = 0 THEN
        F_ResultOf := 2;
    ELSE
        F_ResultOf := 3;
    END_IF;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[The iResult for a value of the side to move: 1 win, 2 draw, 3 loss.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="F_WorstScore" pouType="function">
        <interface>
          <returnType>
            <INT/>
          </returnType>
          <inputVars>
            <variable name="iWho">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[1 minimises, 2 maximises]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    IF iWho = 2 THEN
        F_WorstScore := -999;
    ELSE
        F_WorstScore := 999;
    END_IF;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[The score that a node starts with: any real one is better for its player.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="FB_AlphaBeta" pouType="functionBlock">
        <interface>
          <inputVars>
            <variable name="xExecute">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[a rising edge latches the inputs and starts]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xAbort">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[while TRUE, stops a search in the same scan]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="aBoard">
              <type>
                <derived name="T_Board"/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[by rows from the top left: 0 empty, 1 X, 2 O]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iPlayer">
              <type>
                <INT/>
              </type>
              <initialValue>
                <simpleValue value="2"/>
              </initialValue>
              <documentation>
                <xhtml:p><![CDATA[the side to move: 1 X, 2 O]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diStepsPerScan">
              <type>
                <DINT/>
              </type>
              <initialValue>
                <simpleValue value="1000"/>
              </initialValue>
              <documentation>
                <xhtml:p><![CDATA[the most steps in one call; at least 1]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
          <outputVars>
            <variable name="xBusy">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[searching: call again in the next scan]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xDone">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[iBestMove, iScore and iResult hold the answer]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xAborted">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[xAbort stopped the search]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xError">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the inputs were refused]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iErrorId">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[1 cell, 2 player, 3 impossible board, 4 game over, 5 budget]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iBestMove">
              <type>
                <INT/>
              </type>
              <initialValue>
                <simpleValue value="-1"/>
              </initialValue>
              <documentation>
                <xhtml:p><![CDATA[the cell to play, 0 to 8; -1 unless xDone]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iScore">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[for the side to move: 10 win, 0 draw, -10 loss]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iResult">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[0 unknown, 1 win, 2 draw, 3 loss]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diSteps">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[steps of this search so far]]></xhtml:p>
              </documentation>
            </variable>
          </outputVars>
          <localVars>
            <variable name="xWasExecute">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[xExecute in the scan before]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xSearching">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes xBusy]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xFinished">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes xDone]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xStopped">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes xAborted]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iRefusal">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes iErrorId]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diBudget">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[diStepsPerScan, latched]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diLeft">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[what is left of it in this scan]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diTaken">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes diSteps]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="aOrder">
              <type>
                <derived name="T_Board"/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the cells, in the order in which they are tried]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="aWork">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
            <variable name="aFrames">
              <type>
                <derived name="T_Frames"/>
              </type>
            </variable>
            <variable name="iDepth">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the frame in hand, and the moves made since the root]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iLastDepth">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the depth at which the board is full]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iStone">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the side to move in that frame: 1 or -1]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iValue">
              <type>
                <INT/>
              </type>
            </variable>
            <variable name="iChoice">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the best move at the root so far]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iMove">
              <type>
                <INT/>
              </type>
            </variable>
            <variable name="iCell">
              <type>
                <INT/>
              </type>
            </variable>
          </localVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    (* An ending lasts as long as xExecute does, and at least one scan. *)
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
    END_IF;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[Perfect tic-tac-toe by alpha-beta search, spread over scans. It takes the quickest win or the
slowest loss, and among equal moves the centre, then a corner. One step makes one move or takes
one back. Call it once in every scan.

A value is for the side to move in its frame: a win by the n-th move from the root is 10 - n,
a loss by that move n - 10, a draw 0. The one board, aWork, has 1 for each stone of the root's
side and -1 for the other's.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="FB_StackMinimax" pouType="functionBlock">
        <interface>
          <inputVars>
            <variable name="xExecute">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[a rising edge latches the inputs and starts]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xAbort">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[while TRUE, stops a search in the same scan]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="aBoard">
              <type>
                <derived name="T_Board"/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[by rows from the top left: 0 empty, 1 X, 2 O]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iPlayer">
              <type>
                <INT/>
              </type>
              <initialValue>
                <simpleValue value="2"/>
              </initialValue>
              <documentation>
                <xhtml:p><![CDATA[the side to move: 1 X, 2 O]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diStepsPerScan">
              <type>
                <DINT/>
              </type>
              <initialValue>
                <simpleValue value="1000"/>
              </initialValue>
              <documentation>
                <xhtml:p><![CDATA[the most steps in one call; at least 1]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xOriginal">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[TRUE gives the move of the listing, often a wrong one]]></xhtml:p>
              </documentation>
            </variable>
          </inputVars>
          <outputVars>
            <variable name="xBusy">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[searching: call again in the next scan]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xDone">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[iBestMove, iScore and iResult hold the answer]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xAborted">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[xAbort stopped the search]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xError">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the inputs were refused]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iErrorId">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[1 cell, 2 player, 3 impossible board, 4 game over, 5 budget]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iBestMove">
              <type>
                <INT/>
              </type>
              <initialValue>
                <simpleValue value="-1"/>
              </initialValue>
              <documentation>
                <xhtml:p><![CDATA[the cell to play, 0 to 8; -1 unless xDone]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iScore">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[for the side to move: 10 win, 0 draw, -10 loss]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iResult">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[0 unknown, 1 win, 2 draw, 3 loss]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diSteps">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[steps of this search so far]]></xhtml:p>
              </documentation>
            </variable>
          </outputVars>
          <localVars>
            <variable name="xWasExecute">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[xExecute in the scan before]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xSearching">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes xBusy]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xFinished">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes xDone]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xStopped">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes xAborted]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iRefusal">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes iErrorId]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diBudget">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[diStepsPerScan, latched]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diLeft">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[what is left of it in this scan]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="diTaken">
              <type>
                <DINT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[becomes diSteps]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xAsListed">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[xOriginal, latched]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="aStack">
              <type>
                <derived name="T_MinimaxStack"/>
              </type>
            </variable>
            <variable name="iTop">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the highest slot in use]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iParent">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the slot that gets children, or a score from one]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="aWork">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
            <variable name="iOutcome">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[F_CheckGameResult of the node in hand]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iValue">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the final score, for the side to move]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xBetter">
              <type>
                <BOOL/>
              </type>
            </variable>
            <variable name="iMove">
              <type>
                <INT/>
              </type>
            </variable>
            <variable name="iCell">
              <type>
                <INT/>
              </type>
            </variable>
          </localVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    (* An ending lasts as long as xExecute does, and at least one scan. *)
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
    END_IF;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[Tic-tac-toe by plain minimax on an explicit stack: the listing's algorithm, spread over scans.
One step is one pass of its loop. The empty board takes 1,099,892, so a machine is better
served by FB_AlphaBeta. Call it once in every scan.]]></xhtml:p>
        </documentation>
      </pou>
      <pou name="PRG_TicTacToe" pouType="program">
        <interface>
          <localVars>
            <variable name="xButton0" address="%IX0.0">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play top left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton1" address="%IX0.1">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play top middle]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton2" address="%IX0.2">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play top right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton3" address="%IX0.3">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play middle left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton4" address="%IX0.4">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play centre]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton5" address="%IX0.5">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play middle right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton6" address="%IX0.6">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play bottom left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton7" address="%IX0.7">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play bottom middle]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xButton8" address="%IX1.0">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[play bottom right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xHumanBegins" address="%IX1.1">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[new game, X first]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xPlcBegins" address="%IX1.2">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[new game, O first]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX0" address="%QX0.0">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X top left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX1" address="%QX0.1">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X top middle]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX2" address="%QX0.2">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X top right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX3" address="%QX0.3">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X middle left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX4" address="%QX0.4">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X centre]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX5" address="%QX0.5">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X middle right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX6" address="%QX0.6">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X bottom left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX7" address="%QX0.7">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X bottom middle]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampX8" address="%QX1.0">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[X bottom right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO0" address="%QX1.1">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O top left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO1" address="%QX1.2">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O top middle]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO2" address="%QX1.3">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O top right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO3" address="%QX1.4">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O middle left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO4" address="%QX1.5">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O centre]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO5" address="%QX1.6">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O middle right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO6" address="%QX1.7">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O bottom left]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO7" address="%QX2.0">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O bottom middle]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampO8" address="%QX2.1">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O bottom right]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampYourTurn" address="%QX2.2">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[waiting for a button]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampPlcWon" address="%QX2.3">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[O has three in a row]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampDraw" address="%QX2.4">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the board is full]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xLampFault" address="%QX2.5">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[the search refused its inputs]]></xhtml:p>
              </documentation>
            </variable>
          </localVars>
          <localVars>
            <variable name="fbSearch">
              <type>
                <derived name="FB_AlphaBeta"/>
              </type>
            </variable>
            <variable name="aGame">
              <type>
                <derived name="T_Board"/>
              </type>
            </variable>
            <variable name="aButtons">
              <type>
                <derived name="T_Board"/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[1 while pressed]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iDown">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[how many are]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iPressed">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[which, if one is]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xArmed">
              <type>
                <BOOL/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[none was in the scan before]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="xNewGame">
              <type>
                <BOOL/>
              </type>
            </variable>
            <variable name="xPlcTurn">
              <type>
                <BOOL/>
              </type>
            </variable>
            <variable name="xThink">
              <type>
                <BOOL/>
              </type>
            </variable>
            <variable name="xAnswered">
              <type>
                <BOOL/>
              </type>
            </variable>
            <variable name="iAnswer">
              <type>
                <INT/>
              </type>
            </variable>
            <variable name="iStanding">
              <type>
                <INT/>
              </type>
              <documentation>
                <xhtml:p><![CDATA[F_CheckGameResult of the game]]></xhtml:p>
              </documentation>
            </variable>
            <variable name="iSquare">
              <type>
                <INT/>
              </type>
            </variable>
          </localVars>
        </interface>
        <body>
          <ST>
            <xhtml:p><![CDATA[    aButtons[0] := BOOL_TO_INT(xButton0);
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
    xLampDraw := iStanding = 0;]]></xhtml:p>
          </ST>
        </body>
        <documentation>
          <xhtml:p><![CDATA[Tic-tac-toe on a panel of push buttons (normally open) and lamps. The person is X and the PLC
is O. After power-up it is the person's turn. X cannot win, so that has no lamp.]]></xhtml:p>
        </documentation>
      </pou>
    </pous>
  </types>
  <instances>
    <configurations>
      <configuration name="Config0">
        <resource name="Res0">
          <task name="MainTask" interval="T#20ms" priority="0">
            <pouInstance name="Game" typeName="PRG_TicTacToe"/>
          </task>
        </resource>
      </configuration>
    </configurations>
  </instances>
</project>
