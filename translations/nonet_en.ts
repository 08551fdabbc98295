<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%1 left for %n cell(s).</source>
        <extracomment>What the sum of a cage still lacks.</extracomment>
        <translation>
            <numerusform>%1 left for %n cell.</numerusform>
            <numerusform>%1 left for %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole cage(s)</source>
        <translation>
            <numerusform>%n whole cage</numerusform>
            <numerusform>%n whole cages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected cell(s) is/are not counted.</source>
        <translation>
            <numerusform>%n selected cell is not counted.</numerusform>
            <numerusform>%n selected cells are not counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Region %1 has %n cell(s) instead of %2.</source>
        <extracomment>Its number %1, the right count %2.</extracomment>
        <translation>
            <numerusform>Region %1 has %n cell instead of %2.</numerusform>
            <numerusform>Region %1 has %n cells instead of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still need(s) a region.</source>
        <translation>
            <numerusform>%n cell still needs a region.</numerusform>
            <numerusform>%n cells still need a region.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cage at %1 has an impossible sum: %n different digit(s) cannot add up to %2.</source>
        <extracomment>Cell %1, total %2.</extracomment>
        <translation>
            <numerusform>The cage at %1 has an impossible sum: %n digit cannot be %2.</numerusform>
            <numerusform>The cage at %1 has an impossible sum: %n different digits cannot add up to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n step(s). The small digits are the candidates of each cell.</source>
        <translation>
            <numerusform>From here it takes %n step. The small digits are the candidates of each cell.</numerusform>
            <numerusform>From here it takes %n steps. The small digits are the candidates of each cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more part(s) could not be read.</source>
        <translation>
            <numerusform>%n more part could not be read.</numerusform>
            <numerusform>%n more parts could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This builds on your notes, and on %n earlier hint(s).</source>
        <translation>
            <numerusform>This builds on your notes, and on %n earlier hint.</numerusform>
            <numerusform>This builds on your notes, and on %n earlier hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This builds on %n earlier hint(s).</source>
        <translation>
            <numerusform>This builds on %n earlier hint.</numerusform>
            <numerusform>This builds on %n earlier hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your digits is/are wrong.</source>
        <translation>
            <numerusform>One of your digits is wrong.</numerusform>
            <numerusform>%n of your digits are wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No digit is wrong, but you have struck out the right combination of %n cage(s).</source>
        <translation>
            <numerusform>No digit is wrong, but you have struck out the right combination of %n cage.</numerusform>
            <numerusform>No digit is wrong, but you have struck out the right combination of %n cages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No digit is wrong, but your notes rule out the right one for %n cell(s).</source>
        <translation>
            <numerusform>No digit is wrong, but your notes rule out the right one for %n cell.</numerusform>
            <numerusform>No digit is wrong, but your notes rule out the right one for %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n different puzzle(s) of this kind turned up.</source>
        <translation>
            <numerusform>Only %n different puzzle of this kind turned up.</numerusform>
            <numerusform>Only %n different puzzles of this kind turned up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n solution(s).</source>
        <translation>
            <numerusform>There is %n solution.</numerusform>
            <numerusform>There are %n solutions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n solution(s).</source>
        <translation>
            <numerusform>There is at least %n solution.</numerusform>
            <numerusform>There are at least %n solutions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in %n cell(s).</source>
        <translation>
            <numerusform>Two of them differ in %n cell.</numerusform>
            <numerusform>Two of them differ in %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs what step(s) %1 ruled out.</source>
        <extracomment>%1 lists the numbers of earlier steps.</extracomment>
        <translation>
            <numerusform>It needs what step %1 ruled out.</numerusform>
            <numerusform>It needs what steps %1 ruled out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for %n cells of one house that have only %n different candidates between them.</source>
        <translation>
            <numerusform>Look for %n cells of one house that have only %n different candidates between them.</numerusform>
            <numerusform>Look for %n cells of one house that have only %n different candidates between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for %n digits that fit only in the same %n cells of a house.</source>
        <translation>
            <numerusform>Look for %n digits that fit only in the same %n cells of a house.</numerusform>
            <numerusform>Look for %n digits that fit only in the same %n cells of a house.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take one digit. Look for %n rows in which it fits only in the same %n columns, or the other way round.</source>
        <translation>
            <numerusform>Take one digit. Look for %n rows in which it fits only in the same %n columns, or the other way round.</numerusform>
            <numerusform>Take one digit. Look for %n rows in which it fits only in the same %n columns, or the other way round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take one digit. Look for %n rows in which it would fit only in %n columns, but for a few extra places in one box: the fin.</source>
        <translation>
            <numerusform>Take one digit. Look for %n rows in which it would fit only in %n columns, but for a few extra places in one box: the fin.</numerusform>
            <numerusform>Take one digit. Look for %n rows in which it would fit only in %n columns, but for a few extra places in one box: the fin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %n cells can use %1 only once in %2, and %3 only once in %4.</source>
        <extracomment>Digits %1, house %2, digits %3, house %4.</extracomment>
        <translation>
            <numerusform>These %n cells can use %1 only once in %2, and %3 only once in %4.</numerusform>
            <numerusform>These %n cells can use %1 only once in %2, and %3 only once in %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes just %n digits for %n cells, so all are used, and none is left for the rest of its house.</source>
        <translation>
            <numerusform>That makes just %n digits for %n cells, so all are used, and none is left for the rest of its house.</numerusform>
            <numerusform>That makes just %n digits for %n cells, so all are used, and none is left for the rest of its house.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search gave up after %Ln guesses, so it is undecided whether this puzzle has one solution.</source>
        <translation>
            <numerusform>The search gave up after %Ln guesses, so it is undecided whether this puzzle has one solution.</numerusform>
            <numerusform>The search gave up after %Ln guesses, so it is undecided whether this puzzle has one solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n region label(s), expected %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>Found %n region label, expected %1.</numerusform>
            <numerusform>Found %n region labels, expected %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n cell(s), expected %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>Found %n cell, expected %1.</numerusform>
            <numerusform>Found %n cells, expected %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n row(s), expected %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>Found %n row, expected %1.</numerusform>
            <numerusform>Found %n rows, expected %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), expected %2.</source>
        <extracomment>Its number %1, the right count %2.</extracomment>
        <translation>
            <numerusform>Row %1 has %n cell, expected %2.</numerusform>
            <numerusform>Row %1 has %n cells, expected %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cage cannot have more than %n cells, since its digits all differ.</source>
        <translation>
            <numerusform>A cage cannot have more than %n cells, since its digits all differ.</numerusform>
            <numerusform>A cage cannot have more than %n cells, since its digits all differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A booklet holds 1 to %n puzzles.</source>
        <translation>
            <numerusform>A booklet holds 1 to %n puzzles.</numerusform>
            <numerusform>A booklet holds 1 to %n puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>How many of a digit are still to be placed.</extracomment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The input is larger than %n MB.</source>
        <translation>
            <numerusform>The input is larger than %n MB.</numerusform>
            <numerusform>The input is larger than %n MB.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistakes: %n</source>
        <translation>
            <numerusform>Mistakes: %n</numerusform>
            <numerusform>Mistakes: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) above it on its thermometer, so it is at most %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>
            <numerusform>%1 has %n cell above it on its thermometer, so it is at most %2.</numerusform>
            <numerusform>%1 has %n cells above it on its thermometer, so it is at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n step(s) further up the thermometer, so it is at least %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>
            <numerusform>%1 is %n step further up the thermometer, so it is at least %2.</numerusform>
            <numerusform>%1 is %n steps further up the thermometer, so it is at least %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n step(s) further down the thermometer, so it is at most %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>
            <numerusform>%1 is %n step further down the thermometer, so it is at most %2.</numerusform>
            <numerusform>%1 is %n steps further down the thermometer, so it is at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board can have at most %n extra regions and diagonals.</source>
        <translation>
            <numerusform>This board can have at most %n extra region or diagonal.</numerusform>
            <numerusform>This board can have at most %n extra regions and diagonals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rule “%1” has %n cell(s), expected %2.</source>
        <extracomment>The kind of a rule in a file %1, and how many cells it can have, such as 2–9, as %2.</extracomment>
        <translation>
            <numerusform>A rule “%1” has %n cell, expected %2.</numerusform>
            <numerusform>A rule “%1” has %n cells, expected %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle can have at most %n marks and lines.</source>
        <translation>
            <numerusform>A puzzle can have at most %n mark or line.</numerusform>
            <numerusform>A puzzle can have at most %n marks and lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have selected %n cell(s), and a region needs %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>You have selected %n cell, and a region needs %1.</numerusform>
            <numerusform>You have selected %n cells, and a region needs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>places %n digit(s)</source>
        <translation>
            <numerusform>places %n digit</numerusform>
            <numerusform>places %n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n candidate(s)</source>
        <translation>
            <numerusform>removes %n candidate</numerusform>
            <numerusform>removes %n candidates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), all of them singles.</source>
        <translation>
            <numerusform>%n step, a single.</numerusform>
            <numerusform>%n steps, all of them singles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), none of them hard.</source>
        <translation>
            <numerusform>%n step, and not a hard one.</numerusform>
            <numerusform>%n steps, none of them hard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key move(s): %1.</source>
        <extracomment>Techniques.</extracomment>
        <translation>
            <numerusform>%n key move: %1.</numerusform>
            <numerusform>%n key moves: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key move(s), up to %1.</source>
        <extracomment>The hardest technique.</extracomment>
        <translation>
            <numerusform>%n key move, up to %1.</numerusform>
            <numerusform>%n key moves, up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n single(s)</source>
        <translation>
            <numerusform>%n single</numerusform>
            <numerusform>%n singles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from here</source>
        <translation>
            <numerusform>%n move from here</numerusform>
            <numerusform>%n moves from here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are trying %n digit(s).</source>
        <translation>
            <numerusform>You are trying %n digit.</numerusform>
            <numerusform>You are trying %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last practised %n day(s) ago</source>
        <translation>
            <numerusform>Last practised yesterday</numerusform>
            <numerusform>Last practised %n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You asked for a hint on this %n time(s)</source>
        <translation>
            <numerusform>You asked for a hint on this once</numerusform>
            <numerusform>You asked for a hint on this %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found unaided %n time(s) in your games</source>
        <translation>
            <numerusform>Found unaided once in your games</numerusform>
            <numerusform>Found unaided %n times in your games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One technique held you up %n time(s): %1.</source>
        <extracomment>Technique %1.</extracomment>
        <translation>
            <numerusform>One technique held you up: %1.</numerusform>
            <numerusform>One technique held you up %n times: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered %n wrong digit(s) while a sure one was on the board. Before you write, run your eye along the row, the column and the box.</source>
        <translation>
            <numerusform>You entered a wrong digit while a sure one was on the board. Before you write, run your eye along the row, the column and the box.</numerusform>
            <numerusform>You entered %n wrong digits while a sure one was on the board. Before you write, run your eye along the row, the column and the box.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n candidate(s): %2.</source>
        <extracomment>Cell %1, digits %2.</extracomment>
        <translation>
            <numerusform>%1 has one candidate: %2.</numerusform>
            <numerusform>%1 has %n candidates: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>%n cell to go</numerusform>
            <numerusform>%n cells to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lesson(s)</source>
        <translation>
            <numerusform>%1 of %n lesson</numerusform>
            <numerusform>%1 of %n lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n due</source>
        <translation>
            <numerusform>Review %n due</numerusform>
            <numerusform>Review %n due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <translation>
            <numerusform>One more to go.</numerusform>
            <numerusform>%n more to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) need(s) a second look</source>
        <translation>
            <numerusform>%n cell needs a second look</numerusform>
            <numerusform>%n cells need a second look</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture has more than %n megapixel(s). Crop it to the puzzle, or make it smaller.</source>
        <translation>
            <numerusform>The picture has more than %n megapixel. Crop it to the puzzle, or make it smaller.</numerusform>
            <numerusform>The picture has more than %n megapixels. Crop it to the puzzle, or make it smaller.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more link(s). Click the last one above to go on.</source>
        <translation>
            <numerusform>%n more link. Click the last one above to go on.</numerusform>
            <numerusform>%n more links. Click the last one above to go on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistake(s)</source>
        <translation>
            <numerusform>Mistake</numerusform>
            <numerusform>Mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hint(s)</source>
        <translation>
            <numerusform>Hint</numerusform>
            <numerusform>Hints</numerusform>
        </translation>
    </message>
</context>
</TS>
