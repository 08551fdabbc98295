<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%1 left for %n cell(s).</source>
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
        <source>%n empty cell(s)</source>
        <translation>
            <numerusform>%n empty cell</numerusform>
            <numerusform>%n empty cells</numerusform>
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
            <numerusform>%n of your digits is wrong.</numerusform>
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
</context>
</TS>
