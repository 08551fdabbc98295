<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Tr</name>
    <message>
        <source>the folder for saved games and settings</source>
        <translation>der Ordner für Spielstände und Einstellungen</translation>
    </message>
    <message>
        <source>language (default: the system&apos;s)</source>
        <translation>Sprache (Standard: die des Systems)</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>die Version zeigen</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Give one puzzle at a time.</source>
        <translation>Bitte nur ein Rätsel auf einmal angeben.</translation>
    </message>
    <message>
        <source>Usage: nonet [OPTIONS] [PUZZLE]

PUZZLE is a file, a link or a puzzle&apos;s text.</source>
        <translation>Aufruf: nonet [OPTIONEN] [RÄTSEL]

RÄTSEL ist eine Datei, ein Link oder der Text eines Rätsels.</translation>
    </message>
    <message>
        <source>Unknown technique “%1”. nonet-cli techniques lists the keys.</source>
        <translation>Unbekannte Technik „%1“. nonet-cli techniques listet die Schlüssel auf.</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <extracomment>Number %1, message %2.</extracomment>
        <translation>Rätsel %1: %2</translation>
    </message>
    <message>
        <source>leave out techniques that assume a unique solution</source>
        <translation>Techniken auslassen, die eine eindeutige Lösung voraussetzen</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>Es wurde kein Schritt gefunden.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>Das Rätsel ist gelöst.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <extracomment>Two options of the command line.</extracomment>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>explain the whole way to the solution</source>
        <translation>den ganzen Lösungsweg erklären</translation>
    </message>
    <message>
        <source>how much to give away (default: 4)</source>
        <translation>wie viel verraten wird (Standard: 4)</translation>
    </message>
    <message>
        <source>give the hint for a position</source>
        <translation>den Tipp für eine Stellung geben</translation>
    </message>
    <message>
        <source>the techniques to look for</source>
        <translation>die gesuchten Techniken</translation>
    </message>
    <message>
        <source>list every instance of some techniques in a position</source>
        <translation>alle Vorkommen einiger Techniken in einer Stellung auflisten</translation>
    </message>
    <message>
        <source>list the techniques with their rung and level</source>
        <translation>die Techniken mit Trainerfrage und Stufe auflisten</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>write puzzles in another format</source>
        <translation>Rätsel in einem anderen Format ausgeben</translation>
    </message>
    <message>
        <source>the file to write</source>
        <translation>die Zieldatei</translation>
    </message>
    <message>
        <source>add the solutions at the back</source>
        <translation>die Lösungen hinten anfügen</translation>
    </message>
    <message>
        <source>lay puzzles out as a PDF</source>
        <translation>Rätsel als PDF setzen</translation>
    </message>
    <message>
        <source>--%1 must be %2.</source>
        <extracomment>Option %1, its values %2.</extracomment>
        <translation>--%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>Give either --level or --technique, not both.</source>
        <translation>Bitte entweder --level oder --technique angeben, nicht beides.</translation>
    </message>
    <message>
        <source>the level, by number or name (default: medium)</source>
        <translation>die Stufe, als Zahl oder Name (Standard: medium)</translation>
    </message>
    <message>
        <source>the hardest technique that the puzzle is to need</source>
        <translation>die schwerste Technik, die das Rätsel brauchen soll</translation>
    </message>
    <message>
        <source>how many puzzles (default: 1)</source>
        <translation>wie viele Rätsel (Standard: 1)</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzles</source>
        <translation>derselbe Startwert ergibt dieselben Rätsel</translation>
    </message>
    <message>
        <source>the most cells in a cage (default: %1)</source>
        <translation>höchste Zahl von Feldern in einem Käfig (Standard: %1)</translation>
    </message>
    <message>
        <source>make new puzzles</source>
        <translation>neue Rätsel erzeugen</translation>
    </message>
    <message>
        <source>There are more solutions than these.</source>
        <translation>Es gibt noch mehr Lösungen.</translation>
    </message>
    <message>
        <source>list every solution</source>
        <translation>alle Lösungen auflisten</translation>
    </message>
    <message>
        <source>list at most this many (default: %1)</source>
        <translation>höchstens so viele auflisten (Standard: %1)</translation>
    </message>
    <message>
        <source>solve, and prove that the solution is the only one</source>
        <translation>lösen und beweisen, dass die Lösung die einzige ist</translation>
    </message>
    <message>
        <source>say what is wrong with a puzzle, or rate it if it is sound</source>
        <translation>sagen, was an einem Rätsel nicht stimmt, oder es bewerten</translation>
    </message>
    <message>
        <source>measure the difficulty</source>
        <translation>die Schwierigkeit messen</translation>
    </message>
    <message>
        <source>Usage: nonet-cli COMMAND [OPTIONS] [INPUT...]</source>
        <translation>Aufruf: nonet-cli BEFEHL [OPTIONEN] [EINGABE...]</translation>
    </message>
    <message>
        <source>nonet-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>nonet-cli BEFEHL --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>write one JSON object a line</source>
        <translation>ein JSON-Objekt pro Zeile ausgeben</translation>
    </message>
    <message>
        <source>threads to use (default: all cores)</source>
        <translation>Zahl der Threads (Standard: alle Kerne)</translation>
    </message>
    <message>
        <source>%1 takes no input.</source>
        <extracomment>A command.</extracomment>
        <translation>%1 nimmt keine Eingabe an.</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Es fehlt ein Befehl.</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>Unbekannter Befehl „%1“.</translation>
    </message>
    <message>
        <source>Cage of %1</source>
        <extracomment>Total %1.</extracomment>
        <translation>Käfig mit Summe %1</translation>
    </message>
    <message>
        <source>This cage is full.</source>
        <translation>Dieser Käfig ist voll.</translation>
    </message>
    <message numerus="yes">
        <source>%1 left for %n cell(s).</source>
        <extracomment>What the sum of a cage still lacks.</extracomment>
        <translation>
            <numerusform>Restsumme %1 in %n Feld.</numerusform>
            <numerusform>Restsumme %1 in %n Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole cage(s)</source>
        <translation>
            <numerusform>%n ganzer Käfig</numerusform>
            <numerusform>%n ganze Käfige</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected cell(s) is/are not counted.</source>
        <translation>
            <numerusform>%n ausgewähltes Feld ist nicht mitgezählt.</numerusform>
            <numerusform>%n ausgewählte Felder sind nicht mitgezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Region %1 is in pieces.</source>
        <extracomment>House %1.</extracomment>
        <translation>Gebiet %1 hängt nicht zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>Region %1 has %n cell(s) instead of %2.</source>
        <extracomment>Its number %1, the right count %2.</extracomment>
        <translation>
            <numerusform>Gebiet %1 hat %n Feld statt %2.</numerusform>
            <numerusform>Gebiet %1 hat %n Felder statt %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still need(s) a region.</source>
        <translation>
            <numerusform>%n Feld braucht noch ein Gebiet.</numerusform>
            <numerusform>%n Felder brauchen noch ein Gebiet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>Genau eine Lösung</translation>
    </message>
    <message>
        <source>Your own digits are all right so far.</source>
        <translation>Deine eigenen Ziffern stimmen bisher alle.</translation>
    </message>
    <message>
        <source>At least one of your own digits is wrong. Start, and hints will lead you to it.</source>
        <translation>Mindestens eine deiner eigenen Ziffern ist falsch. Starte das Spiel, dann führen dich die Tipps hin.</translation>
    </message>
    <message>
        <source>An empty grid</source>
        <translation>Ein leeres Gitter</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft …</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>The search gave up before it could tell how many solutions there are.</source>
        <translation>Die Suche hat aufgegeben, bevor die Zahl der Lösungen feststand.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>Place %1 in %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Trage die %1 in %2 ein.</translation>
    </message>
    <message>
        <source>Remove %1 from %2.</source>
        <extracomment>Digits %1, cells %2.</extracomment>
        <translation>Streiche %1 in %2.</translation>
    </message>
    <message>
        <source>Should %1 be %2 instead of %3?</source>
        <extracomment>Cell %1, digits %2 and %3.</extracomment>
        <translation>Soll in %1 eine %2 statt der %3 stehen?</translation>
    </message>
    <message>
        <source>Does the %1 in %2 belong in %3?</source>
        <extracomment>Digit %1, cell %2, cell %3.</extracomment>
        <translation>Gehört die %1 aus %2 nach %3?</translation>
    </message>
    <message>
        <source>Should %1 be empty?</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Soll %1 leer sein?</translation>
    </message>
    <message>
        <source>Should the cage at %1 have the sum %2?</source>
        <extracomment>Cell %1, total %2.</extracomment>
        <translation>Soll der Käfig bei %1 die Summe %2 haben?</translation>
    </message>
    <message>
        <source>The cages add up to %1, but a full board adds up to %2.</source>
        <extracomment>Two totals.</extracomment>
        <translation>Die Käfige ergeben zusammen %1, ein volles Gitter aber %2.</translation>
    </message>
    <message>
        <source>No single change gives it exactly one solution, so there may be more than one slip.</source>
        <translation>Keine einzelne Änderung führt zu genau einer Lösung. Vielleicht gibt es mehr als einen Fehler.</translation>
    </message>
    <message>
        <source>Two of them differ in %1.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Zwei davon unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>The pattern is almost symmetric. Is a digit missing in %1?</source>
        <extracomment>Cells with “or” %1.</extracomment>
        <translation>Das Muster ist fast symmetrisch. Fehlt eine Ziffer in %1?</translation>
    </message>
    <message>
        <source>%1, score %2, %3. Hardest technique: %4.</source>
        <extracomment>Level %1, number %2, “about 5 minutes” %3, technique %4.</extracomment>
        <translation>%1 (Schwierigkeit %2), %3. Schwerste Technik: %4.</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>etwa %n Minute</numerusform>
            <numerusform>etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>So erkennst du es</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Das ist zu tun</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Darum stimmt es</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Words the coach uses</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>R4C7 is the cell in row 4 and column 7. Boxes are numbered like the words on a page, from the top left.</source>
        <translation>Z.&#x202f;4&#xa0;Sp.&#x202f;7 ist das Feld in Zeile 4 und Spalte 7. Blöcke werden wie beim Lesen gezählt, von links oben an.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Reason and target</source>
        <translation>Grund und Ziel</translation>
    </message>
    <message>
        <source>The reason cells form a pattern; their candidates are drawn on discs and squares. The target cells are where it has its effect: a struck ring marks a candidate to remove, and a large disc a digit to place.</source>
        <translation>Die begründenden Felder bilden ein Muster; ihre Kandidaten stehen auf Kreisen und Quadraten. In den Zielfeldern wirkt es sich aus: Ein durchgestrichener Ring zeigt einen Kandidaten zum Streichen, ein großer Kreis eine Ziffer zum Eintragen.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>A solid line is a strong link: if one end is false, the other is true. A dashed line is a weak link: if one end is true, the other is false. In a chain, squares are the candidates that fall and discs those that stand.</source>
        <translation>Eine durchgezogene Linie ist eine starke Verbindung: Ist ein Ende falsch, ist das andere wahr. Eine gestrichelte Linie ist eine schwache Verbindung: Ist ein Ende wahr, ist das andere falsch. In einer Kette stehen Quadrate für Kandidaten, die wegfallen, und Kreise für die, die gelten.</translation>
    </message>
    <message>
        <source>What to try first</source>
        <translation>So gehst du vor</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Reihenfolge</translation>
    </message>
    <message>
        <source>Ask yourself these questions in order. Whenever you find something, start again at the first: one step often opens an easy one. The trainer makes this a habit.</source>
        <translation>Stell dir diese Fragen der Reihe nach. Sobald du etwas findest, fang wieder bei der ersten an: Nach einem Schritt geht es oft wieder leicht weiter. Mit dem Trainer wird dir das zur Gewohnheit.</translation>
    </message>
    <message>
        <source>Every row, column and outlined region gets each digit from 1 to %1 once.</source>
        <translation>In jede Zeile, jede Spalte und jedes umrandete Gebiet kommt jede Ziffer von 1 bis %1 einmal.</translation>
    </message>
    <message>
        <source>Every row, column and box gets each digit from 1 to %1 once.</source>
        <translation>In jede Zeile, jede Spalte und jeden Block kommt jede Ziffer von 1 bis %1 einmal.</translation>
    </message>
    <message>
        <source>The digits in a dashed cage all differ, and add up to its small number.</source>
        <translation>Die Ziffern eines gestrichelten Käfigs sind verschieden; die kleine Zahl ist ihre Summe.</translation>
    </message>
    <message>
        <source>Remove those digits from all other cells of the house.</source>
        <translation>Streiche diese Ziffern in allen anderen Feldern der Einheit.</translation>
    </message>
    <message>
        <source>Each of the cells needs one of the digits, and there are just enough to go round. None is left for any other cell.</source>
        <translation>Jedes der Felder braucht eine der Ziffern, und es reicht genau für alle. Für andere Felder bleibt keine übrig.</translation>
    </message>
    <message>
        <source>Cells with two notes catch the eye. Whenever you see one, glance along its houses for a twin.</source>
        <translation>Felder mit zwei Notizen fallen ins Auge. Wenn du eines siehst, halte in seinen Einheiten nach einem Zwilling Ausschau.</translation>
    </message>
    <message>
        <source>The cells need not all have all the digits: 12, 23 and 13 are a triple too.</source>
        <translation>Nicht jedes Feld muss alle Ziffern haben: Auch 12, 23 und 13 sind ein Tripel.</translation>
    </message>
    <message>
        <source>Remove all other candidates from those cells.</source>
        <translation>Streiche alle anderen Kandidaten in diesen Feldern.</translation>
    </message>
    <message>
        <source>Each of the digits needs one of the cells, so together they fill them all.</source>
        <translation>Jede der Ziffern braucht eines der Felder, zusammen füllen sie also alle.</translation>
    </message>
    <message>
        <source>Count the places of each digit in a house, and compare the digits that have few.</source>
        <translation>Zähle in einer Einheit die Plätze jeder Ziffer und vergleiche die Ziffern, die nur wenige haben.</translation>
    </message>
    <message>
        <source>Remove the digit from the rest of those columns (or rows).</source>
        <translation>Streiche die Ziffer im Rest dieser Spalten (oder Zeilen).</translation>
    </message>
    <message>
        <source>Each of the rows needs the digit in a column of its own, so together they use all of those columns up.</source>
        <translation>Jede der Zeilen braucht die Ziffer in einer eigenen Spalte. Zusammen belegen sie also alle diese Spalten.</translation>
    </message>
    <message>
        <source>Select a cell with the digit to light it up in all notes, and look for the corners of a rectangle.</source>
        <translation>Wähle ein Feld mit der Ziffer, damit sie in allen Notizen aufleuchtet, und suche die Ecken eines Rechtecks.</translation>
    </message>
    <message>
        <source>A row need not have the digit in every one of the columns. Two places are enough.</source>
        <translation>Eine Zeile muss die Ziffer nicht in jeder der Spalten haben. Zwei Plätze genügen.</translation>
    </message>
    <message>
        <source>Remove the digit from the cells of those columns that see the whole fin and lie outside the rows.</source>
        <translation>Streiche die Ziffer in den Feldern dieser Spalten, die die ganze Flosse sehen und außerhalb der Zeilen liegen.</translation>
    </message>
    <message>
        <source>Either the digit is in the fin, or the pattern holds without it. Those cells lose the digit in both cases.</source>
        <translation>Entweder steht die Ziffer in der Flosse, oder das Muster gilt ohne sie. In beiden Fällen verlieren diese Felder die Ziffer.</translation>
    </message>
    <message>
        <source>When a pattern almost works, do not drop it: look at the box that spoils it. Rows and columns can swap roles.</source>
        <translation>Wenn ein Muster fast aufgeht, gib es nicht auf: Schau dir den Block an, der stört. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Remove the digit from every cell that sees both far ends.</source>
        <translation>Streiche die Ziffer in jedem Feld, das beide äußeren Enden sieht.</translation>
    </message>
    <message>
        <source>The near ends see each other, so at most one has the digit. The other one&apos;s partner must have it: a far end.</source>
        <translation>Die inneren Enden sehen einander, also hat höchstens eines die Ziffer. Beim anderen muss der Partner sie haben: ein äußeres Ende.</translation>
    </message>
    <message>
        <source>Look for four cells in two rows, two columns and two boxes that could all hold the same two digits.</source>
        <translation>Suche vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken, die alle dieselben zwei Ziffern enthalten könnten.</translation>
    </message>
    <message>
        <source>If the four held only those two digits, you could swap them and have a second solution. A proper puzzle has one, so that must not happen.</source>
        <translation>Stünden in den vieren nur diese zwei Ziffern, könntest du sie vertauschen und hättest eine zweite Lösung. Ein richtiges Rätsel hat nur eine, also darf das nicht passieren.</translation>
    </message>
    <message>
        <source>This relies on the puzzle having one solution. If you would rather not assume that, switch it off in the settings.</source>
        <translation>Das setzt voraus, dass das Rätsel nur eine Lösung hat. Wenn du das nicht annehmen willst, schalte es in den Einstellungen ab.</translation>
    </message>
    <message>
        <source>Every house holds each digit once, so it adds up to 45 (21 on a 6×6 board, 10 on a 4×4). What the cages do not account for must be in the cells left over.</source>
        <translation>Jede Einheit enthält jede Ziffer einmal und ergibt daher 45 (21 bei 6×6, 10 bei 4×4). Was die Käfige nicht abdecken, muss in den übrigen Feldern stehen.</translation>
    </message>
    <message>
        <source>Select several cages by dragging over them, and their total appears beside the board.</source>
        <translation>Ziehe über mehrere Käfige, dann erscheint ihre Gesamtsumme neben dem Gitter.</translation>
    </message>
    <message>
        <source>Remove every candidate that clashes with both ends of the chain.</source>
        <translation>Streiche jeden Kandidaten, der sich mit keinem der beiden Kettenenden verträgt.</translation>
    </message>
    <message>
        <source>If the first end is false, the links make the last one true. So one of the two is true, though you do not know which.</source>
        <translation>Ist das erste Ende falsch, machen die Verbindungen das letzte wahr. Eines von beiden ist also wahr, auch wenn du nicht weißt, welches.</translation>
    </message>
    <message>
        <source>An almost locked set is a group of cells in one house with one candidate more than cells.</source>
        <translation>Eine fast feste Menge (ALS) besteht aus Feldern einer Einheit, die zusammen einen Kandidaten mehr haben, als es Felder sind.</translation>
    </message>
    <message>
        <source>Take another digit that the sets at the ends share, and remove it from every cell that sees all its places in them.</source>
        <translation>Nimm eine weitere Ziffer, die die äußeren Mengen gemeinsam haben, und streiche sie in jedem Feld, das alle ihre Plätze dort sieht.</translation>
    </message>
    <message>
        <source>A set that loses one digit needs all its others. Only one of two linked sets can have the link, so one of the ends must hold that digit.</source>
        <translation>Verliert eine Menge eine Ziffer, braucht sie alle übrigen. Von zwei verbundenen Mengen kann nur eine die Verbindungsziffer haben, also enthält eines der Enden jene Ziffer.</translation>
    </message>
    <message>
        <source>A single cell with two candidates is the smallest such set. Start from those.</source>
        <translation>Ein einzelnes Feld mit zwei Kandidaten ist die kleinste solche Menge. Fang dort an.</translation>
    </message>
    <message>
        <source>If you reach a cell without candidates, or a digit without a place, remove the candidate that you started from.</source>
        <translation>Stößt du auf ein Feld ohne Kandidaten oder eine Ziffer ohne Platz, streiche den Kandidaten, mit dem du begonnen hast.</translation>
    </message>
    <message>
        <source>Every consequence was forced, so the fault can only lie with the supposition.</source>
        <translation>Jede Folgerung war zwingend, der Fehler kann also nur in der Annahme liegen.</translation>
    </message>
    <message>
        <source>Use Colour mode to mark what you suppose, and start where a candidate has many consequences.</source>
        <translation>Markiere deine Annahmen im Farbmodus und beginne dort, wo ein Kandidat viele Folgen hat.</translation>
    </message>
    <message>
        <source>Look for a row, column or box with just one empty cell.</source>
        <translation>Suche eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld.</translation>
    </message>
    <message>
        <source>Count through the digits, and enter the one that is missing.</source>
        <translation>Zähle die Ziffern durch und trage die fehlende ein.</translation>
    </message>
    <message>
        <source>A house holds every digit once, and this is the only cell left for the last one.</source>
        <translation>Eine Einheit enthält jede Ziffer einmal, und für die letzte ist nur dieses Feld übrig.</translation>
    </message>
    <message>
        <source>After each digit you place, glance at its row, column and box.</source>
        <translation>Wirf nach jeder Ziffer, die du einträgst, einen Blick auf ihre Zeile, ihre Spalte und ihren Block.</translation>
    </message>
    <message>
        <source>Pick a cell whose row, column and box are well filled, and cross off every digit that it sees.</source>
        <translation>Wähle ein Feld, dessen Zeile, Spalte und Block gut gefüllt sind, und schließe jede Ziffer aus, die es sieht.</translation>
    </message>
    <message>
        <source>If only one digit is left, enter it.</source>
        <translation>Bleibt nur eine Ziffer übrig, trage sie ein.</translation>
    </message>
    <message>
        <source>The cell must hold something, and all the other digits are taken.</source>
        <translation>Irgendetwas muss in dem Feld stehen, und alle anderen Ziffern sind vergeben.</translation>
    </message>
    <message>
        <source>With all notes filled in, these cells show just one note.</source>
        <translation>Wenn alle Notizen eingetragen sind, zeigen diese Felder nur eine einzige.</translation>
    </message>
    <message>
        <source>Pick a digit and a box. Follow the rows and columns in which that digit already stands, and see which cells of the box they leave free.</source>
        <translation>Wähle eine Ziffer und einen Block. Folge den Zeilen und Spalten, in denen die Ziffer schon steht, und schau, welche Felder des Blocks sie frei lassen.</translation>
    </message>
    <message>
        <source>If only one cell is free, enter the digit there. The same works for a row or a column.</source>
        <translation>Ist nur ein Feld frei, trage die Ziffer dort ein. Das geht genauso in einer Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>The house needs the digit somewhere, whatever else might fit in that cell.</source>
        <translation>Die Einheit braucht die Ziffer irgendwo, egal, was sonst noch in das Feld passen würde.</translation>
    </message>
    <message>
        <source>Begin with the digit that is on the board most often.</source>
        <translation>Beginne mit der Ziffer, die am häufigsten im Gitter steht.</translation>
    </message>
    <message>
        <source>Look for a box in which all the places of a digit lie in one row or column.</source>
        <translation>Suche einen Block, in dem alle Plätze einer Ziffer in einer Zeile oder Spalte liegen.</translation>
    </message>
    <message>
        <source>Remove the digit from the rest of that line, outside the box.</source>
        <translation>Streiche die Ziffer im Rest dieser Linie, außerhalb des Blocks.</translation>
    </message>
    <message>
        <source>The box needs the digit, so it will stand on this line, and the line can have it only once.</source>
        <translation>Der Block braucht die Ziffer, sie steht also auf dieser Linie, und dort darf sie nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a box, note them at once. They often point.</source>
        <translation>Hat eine Ziffer in einem Block nur zwei Plätze, notiere sie sofort. Oft wird daraus eine zeigende Ziffer.</translation>
    </message>
    <message>
        <source>Look for a row or column in which all the places of a digit lie in one box.</source>
        <translation>Suche eine Zeile oder Spalte, in der alle Plätze einer Ziffer in einem Block liegen.</translation>
    </message>
    <message>
        <source>Remove the digit from the rest of that box.</source>
        <translation>Streiche die Ziffer im Rest dieses Blocks.</translation>
    </message>
    <message>
        <source>The line needs the digit, so it will stand in this box, and the box can have it only once.</source>
        <translation>Die Linie braucht die Ziffer, sie steht also in diesem Block, und dort darf sie nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>Lines with only a few empty cells, close together, are the place to look.</source>
        <translation>Am besten suchst du in Linien mit wenigen leeren Feldern, die dicht beieinander liegen.</translation>
    </message>
    <message>
        <source>Select a cell of a cage, and its combinations appear beside the board.</source>
        <translation>Wähle ein Feld eines Käfigs, dann erscheinen seine Kombinationen neben dem Gitter.</translation>
    </message>
    <message>
        <source>Look for a cage with just one empty cell.</source>
        <translation>Suche einen Käfig mit nur einem leeren Feld.</translation>
    </message>
    <message>
        <source>Take the other digits off its sum, and enter what remains.</source>
        <translation>Ziehe die anderen Ziffern von seiner Summe ab und trage den Rest ein.</translation>
    </message>
    <message>
        <source>No other digit would make the sum.</source>
        <translation>Mit keiner anderen Ziffer käme die Summe heraus.</translation>
    </message>
    <message>
        <source>A cage of one cell simply tells you its digit.</source>
        <translation>Ein Käfig aus einem Feld verrät dir einfach seine Ziffer.</translation>
    </message>
    <message>
        <source>Look for a cage whose sum is very small or very large for its size.</source>
        <translation>Suche einen Käfig, dessen Summe für seine Größe sehr klein oder sehr groß ist.</translation>
    </message>
    <message>
        <source>Keep only the digits of its one combination as notes.</source>
        <translation>Behalte nur die Ziffern seiner einzigen Kombination als Notizen.</translation>
    </message>
    <message>
        <source>Digits do not repeat in a cage, so such a sum can be made in only one way.</source>
        <translation>In einem Käfig wiederholt sich keine Ziffer, deshalb lässt sich so eine Summe nur auf eine Art bilden.</translation>
    </message>
    <message>
        <source>Learn these by heart: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three.</source>
        <translation>Merke dir: 3, 4, 16 und 17 in zwei Feldern; 6, 7, 23 und 24 in drei.</translation>
    </message>
    <message>
        <source>List the ways to make a cage&apos;s sum, and compare them with the candidates of its cells.</source>
        <translation>Zähle auf, wie sich die Summe eines Käfigs bilden lässt, und vergleiche das mit den Kandidaten seiner Felder.</translation>
    </message>
    <message>
        <source>Remove every candidate that is in no way that still works.</source>
        <translation>Streiche jeden Kandidaten, der in keiner noch möglichen Belegung vorkommt.</translation>
    </message>
    <message>
        <source>The cage will be filled in one of those ways.</source>
        <translation>Der Käfig wird auf eine dieser Arten gefüllt.</translation>
    </message>
    <message>
        <source>Look for a digit that is in every combination of a cage.</source>
        <translation>Suche eine Ziffer, die in jeder Kombination eines Käfigs vorkommt.</translation>
    </message>
    <message>
        <source>Remove it from every cell that sees all its places in the cage.</source>
        <translation>Streiche sie in jedem Feld, das alle ihre Plätze im Käfig sieht.</translation>
    </message>
    <message>
        <source>The digit is somewhere in the cage, whichever combination is the true one.</source>
        <translation>Die Ziffer steht irgendwo im Käfig, egal, welche Kombination die richtige ist.</translation>
    </message>
    <message>
        <source>Look for a house in which all the places of a digit lie in one cage.</source>
        <translation>Suche eine Einheit, in der alle Plätze einer Ziffer in einem Käfig liegen.</translation>
    </message>
    <message>
        <source>Drop the cage&apos;s combinations that lack the digit, and the candidates that only they needed.</source>
        <translation>Verwirf die Kombinationen des Käfigs, in denen diese Ziffer fehlt, und streiche die Kandidaten, die nur dafür gebraucht wurden.</translation>
    </message>
    <message>
        <source>The house needs the digit, and only the cage can supply it.</source>
        <translation>Die Einheit braucht die Ziffer, und nur der Käfig kann sie liefern.</translation>
    </message>
    <message>
        <source>The 1 and the 9 fit in the fewest combinations, so try them first.</source>
        <translation>Die 1 und die 9 passen in die wenigsten Kombinationen. Versuche sie zuerst.</translation>
    </message>
    <message>
        <source>Compare a cage with another cage, or a cell with few candidates, that sees all of it.</source>
        <translation>Vergleiche einen Käfig mit einem anderen Käfig oder einem Feld mit wenigen Kandidaten, das ihn ganz sieht.</translation>
    </message>
    <message>
        <source>Drop each combination that would leave the neighbour no way to be filled.</source>
        <translation>Verwirf jede Kombination, mit der sich der Nachbar nicht mehr füllen ließe.</translation>
    </message>
    <message>
        <source>Both must be filled, and they cannot share a digit.</source>
        <translation>Beide müssen gefüllt werden, und sie dürfen keine Ziffer gemeinsam haben.</translation>
    </message>
    <message>
        <source>Two cells of 5 are 1 + 4 or 2 + 3, so two cells of 6 in the same house cannot be 2 + 4.</source>
        <translation>Zwei Felder mit Summe 5 sind 1 + 4 oder 2 + 3. Zwei Felder mit Summe 6 in derselben Einheit können also nicht 2 + 4 sein.</translation>
    </message>
    <message>
        <source>Look for a house that whole cages cover, but for one cell that is left over or sticks out.</source>
        <translation>Suche eine Einheit, die von ganzen Käfigen bedeckt ist, bis auf ein Feld, das übrig bleibt oder herausragt.</translation>
    </message>
    <message>
        <source>Add up the cages. The difference to the total of the house is that cell&apos;s digit.</source>
        <translation>Addiere die Käfige. Der Unterschied zur Summe der Einheit ist die Ziffer dieses Feldes.</translation>
    </message>
    <message>
        <source>Take a few neighbouring houses together, and look for one cell that is left over or sticks out.</source>
        <translation>Fasse ein paar benachbarte Einheiten zusammen und suche ein Feld, das übrig bleibt oder herausragt.</translation>
    </message>
    <message>
        <source>Add up the cages. The difference to the total of the houses is that cell&apos;s digit.</source>
        <translation>Addiere die Käfige. Der Unterschied zur Summe der Einheiten ist die Ziffer dieses Feldes.</translation>
    </message>
    <message>
        <source>Look for houses where two cells are left over (innies) or stick out (outies).</source>
        <translation>Suche Einheiten, bei denen zwei Felder übrig bleiben (Innies) oder herausragen (Outies).</translation>
    </message>
    <message>
        <source>Look for houses where three or four cells are left over (innies) or stick out (outies).</source>
        <translation>Suche Einheiten, bei denen drei oder vier Felder übrig bleiben (Innies) oder herausragen (Outies).</translation>
    </message>
    <message>
        <source>Work out their sum, and remove the candidates that cannot make it. Cells that do not see each other may share a digit.</source>
        <translation>Berechne ihre Summe und streiche die Kandidaten, mit denen sie nicht aufgeht. Felder, die einander nicht sehen, dürfen dieselbe Ziffer haben.</translation>
    </message>
    <message>
        <source>Look for houses where some cells are left over and others stick out.</source>
        <translation>Suche Einheiten, bei denen einige Felder übrig bleiben und andere herausragen.</translation>
    </message>
    <message>
        <source>Work out how much the two groups differ, and remove the candidates that cannot give that difference.</source>
        <translation>Berechne den Unterschied der beiden Gruppen und streiche die Kandidaten, mit denen er nicht aufgeht.</translation>
    </message>
    <message>
        <source>Draw a line across a jigsaw. Look at the few cells by which the regions cross it, in either direction.</source>
        <translation>Ziehe eine Linie quer durch ein Freiform-Sudoku. Betrachte die wenigen Felder, mit denen die Gebiete in der einen oder anderen Richtung über sie hinausragen.</translation>
    </message>
    <message>
        <source>Remove from each group the digits that the other group cannot have.</source>
        <translation>Streiche in jeder Gruppe die Ziffern, die die andere Gruppe nicht haben kann.</translation>
    </message>
    <message>
        <source>Some rows hold the same digits as that many regions. Take away the cells they share, and what is left on both sides still matches.</source>
        <translation>Einige Zeilen enthalten dieselben Ziffern wie ebenso viele Gebiete. Nimm die gemeinsamen Felder weg, und die Reste stimmen immer noch überein.</translation>
    </message>
    <message>
        <source>Start at the edges of the board, where few regions cross the line.</source>
        <translation>Beginne am Rand des Gitters, wo nur wenige Gebiete die Linie kreuzen.</translation>
    </message>
    <message>
        <source>Look only at houses in which the digit has exactly two places.</source>
        <translation>Betrachte nur Einheiten, in denen die Ziffer genau zwei Plätze hat.</translation>
    </message>
    <message>
        <source>Colour mode is made for this: right-click a note to colour it.</source>
        <translation>Dafür gibt es den Farbmodus: Ein Rechtsklick auf eine Notiz färbt sie.</translation>
    </message>
    <message>
        <source>Look for two parallel lines with two places each for a digit. The near ends line up; the far ends do not.</source>
        <translation>Suche zwei parallele Linien mit je zwei Plätzen für eine Ziffer. Die inneren Enden liegen auf einer Höhe, die äußeren nicht.</translation>
    </message>
    <message>
        <source>It is an X-Wing with one corner out of line.</source>
        <translation>Es ist ein X-Wing mit einer verrutschten Ecke.</translation>
    </message>
    <message>
        <source>Look for a row and a column with two places each for a digit, whose near ends share a box.</source>
        <translation>Suche eine Zeile und eine Spalte mit je zwei Plätzen für eine Ziffer, deren innere Enden im selben Block liegen.</translation>
    </message>
    <message>
        <source>The target is where the lines through the two far ends meet.</source>
        <translation>Das Ziel liegt dort, wo sich die Linien durch die beiden äußeren Enden treffen.</translation>
    </message>
    <message>
        <source>Look for two houses with two places each for a digit, where an end of one sees an end of the other.</source>
        <translation>Suche zwei Einheiten mit je zwei Plätzen für eine Ziffer, bei denen ein Ende der einen ein Ende der anderen sieht.</translation>
    </message>
    <message>
        <source>Take one digit. Wherever it has just two places in a house, give them opposite colours, and spread out from there.</source>
        <translation>Nimm eine Ziffer. Wo sie in einer Einheit nur zwei Plätze hat, gib ihnen verschiedene Farben, und arbeite dich von dort aus vor.</translation>
    </message>
    <message>
        <source>If two cells of one colour see each other, remove that colour. Also remove the digit from any cell that sees both colours.</source>
        <translation>Sehen zwei Felder derselben Farbe einander, streiche diese Farbe. Streiche die Ziffer außerdem in jedem Feld, das beide Farben sieht.</translation>
    </message>
    <message>
        <source>The digit is in all cells of one colour, and in none of the other.</source>
        <translation>Die Ziffer steht in allen Feldern der einen Farbe und in keinem der anderen.</translation>
    </message>
    <message>
        <source>Colour two separate groups of one digit, with two colours each. Look for colours of different groups that see each other.</source>
        <translation>Färbe zwei getrennte Gruppen einer Ziffer mit je zwei Farben. Suche Farben verschiedener Gruppen, die einander sehen.</translation>
    </message>
    <message>
        <source>Remove the digit from cells that see both of their opposite colours. A colour that sees both colours of the other group goes entirely.</source>
        <translation>Streiche die Ziffer in Feldern, die beide Gegenfarben sehen. Eine Farbe, die beide Farben der anderen Gruppe sieht, fällt ganz weg.</translation>
    </message>
    <message>
        <source>Two colours that see each other are not both true, so at least one of their opposites is.</source>
        <translation>Zwei Farben, die einander sehen, sind nicht beide wahr. Also ist es mindestens eine ihrer Gegenfarben.</translation>
    </message>
    <message>
        <source>Remove the extra digit from every cell that sees all the corners that have it.</source>
        <translation>Streiche die zusätzliche Ziffer in jedem Feld, das alle Ecken sieht, die sie haben.</translation>
    </message>
    <message>
        <source>Three corners have no other candidate.</source>
        <translation>Drei Ecken haben keinen weiteren Kandidaten.</translation>
    </message>
    <message>
        <source>Remove both digits from the fourth corner.</source>
        <translation>Streiche beide Ziffern in der vierten Ecke.</translation>
    </message>
    <message>
        <source>Two corners in line have the same one extra candidate, and the others none.</source>
        <translation>Zwei Ecken auf einer Linie haben genau einen Zusatzkandidaten, und zwar denselben. Die anderen haben keinen.</translation>
    </message>
    <message>
        <source>Only two corners, in line, have extra candidates.</source>
        <translation>Nur zwei Ecken, auf einer Linie, haben Zusatzkandidaten.</translation>
    </message>
    <message>
        <source>Treat those extras as one cell, and use it in a naked pair or triple in the house they share.</source>
        <translation>Behandle diese Zusätze wie ein einziges Feld und nutze es für ein nacktes Paar oder Tripel in ihrer gemeinsamen Einheit.</translation>
    </message>
    <message>
        <source>Only two corners have extras, and they are the only places of one of the digits in a house.</source>
        <translation>Nur zwei Ecken haben Zusätze, und sie sind in einer Einheit die einzigen Plätze einer der beiden Ziffern.</translation>
    </message>
    <message>
        <source>Remove the second digit from those two corners.</source>
        <translation>Streiche die zweite Ziffer in diesen beiden Ecken.</translation>
    </message>
    <message>
        <source>Two opposite corners, or three, have the same one extra candidate.</source>
        <translation>Zwei gegenüberliegende Ecken oder drei Ecken haben genau einen Zusatzkandidaten, und zwar denselben.</translation>
    </message>
    <message>
        <source>Two opposite corners have extras, and in both rows or both columns one of the digits fits only in the corners.</source>
        <translation>Zwei gegenüberliegende Ecken haben Zusätze, und in beiden Zeilen oder beiden Spalten passt eine der Ziffern nur in die Ecken.</translation>
    </message>
    <message>
        <source>Remove that digit from the corners with extras.</source>
        <translation>Streiche diese Ziffer in den Ecken mit Zusätzen.</translation>
    </message>
    <message>
        <source>One corner has no extras. In the row and column of the opposite corner, one of the digits fits only in the corners.</source>
        <translation>Eine Ecke hat keine Zusätze. In Zeile und Spalte der gegenüberliegenden Ecke passt eine der Ziffern nur in die Ecken.</translation>
    </message>
    <message>
        <source>Remove the second digit from that opposite corner.</source>
        <translation>Streiche die zweite Ziffer in dieser gegenüberliegenden Ecke.</translation>
    </message>
    <message>
        <source>You have already filled two or three of them yourself; none is a given.</source>
        <translation>Zwei oder drei davon hast du schon selbst gefüllt; keines ist eine Vorgabe.</translation>
    </message>
    <message>
        <source>Keep the last corner from completing the pattern. If two open corners have the same one way out, remove that digit from cells that see both.</source>
        <translation>Verhindere, dass die letzte Ecke das Muster vollendet. Haben zwei offene Ecken denselben einzigen Ausweg, streiche diese Ziffer in Feldern, die beide sehen.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except one with three.</source>
        <translation>Jedes leere Feld hat zwei Kandidaten, bis auf eines mit dreien.</translation>
    </message>
    <message>
        <source>In that cell, enter the candidate that appears three times in its row, column and box.</source>
        <translation>Trage dort den Kandidaten ein, der in seiner Zeile, seiner Spalte und seinem Block dreimal vorkommt.</translation>
    </message>
    <message>
        <source>Without it, every cell could swap to its other candidate, so there would be two solutions or none.</source>
        <translation>Ohne ihn könnte jedes Feld zu seinem anderen Kandidaten wechseln, es gäbe also zwei Lösungen oder keine.</translation>
    </message>
    <message>
        <source>BUG stands for “bivalue universal grave”. Look for it near the end of a puzzle.</source>
        <translation>BUG steht für das englische „bivalue universal grave“, etwa „Grab aus lauter Zweierfeldern“. Halte gegen Ende eines Rätsels danach Ausschau.</translation>
    </message>
    <message>
        <source>Start from cells with two candidates, and ask what each choice would force.</source>
        <translation>Geh von Feldern mit zwei Kandidaten aus und frage dich, was jede Wahl erzwingen würde.</translation>
    </message>
    <message>
        <source>Look for a cell with two candidates, say 1 and 2, that sees a cell with 1 and 3 and a cell with 2 and 3.</source>
        <translation>Suche ein Feld mit zwei Kandidaten, etwa 1 und 2, das ein Feld mit 1 und 3 und ein Feld mit 2 und 3 sieht.</translation>
    </message>
    <message>
        <source>Remove the 3 from every cell that sees both outer cells.</source>
        <translation>Streiche die 3 in jedem Feld, das beide äußeren Felder sieht.</translation>
    </message>
    <message>
        <source>Whichever digit the middle cell takes, it turns one of the outer cells into a 3.</source>
        <translation>Welche Ziffer das mittlere Feld auch bekommt, es macht eines der äußeren zur 3.</translation>
    </message>
    <message>
        <source>Look for a cell with three candidates, say 1, 2 and 3, that sees a cell with 1 and 3 and a cell with 2 and 3.</source>
        <translation>Suche ein Feld mit drei Kandidaten, etwa 1, 2 und 3, das ein Feld mit 1 und 3 und ein Feld mit 2 und 3 sieht.</translation>
    </message>
    <message>
        <source>Remove the 3 from every cell that sees all three.</source>
        <translation>Streiche die 3 in jedem Feld, das alle drei sieht.</translation>
    </message>
    <message>
        <source>The middle cell is a 3 itself, or it turns one of the outer cells into one.</source>
        <translation>Das mittlere Feld ist selbst eine 3, oder es macht eines der äußeren dazu.</translation>
    </message>
    <message>
        <source>The targets always lie close to the middle cell, usually in its box.</source>
        <translation>Die Ziele liegen immer nahe beim mittleren Feld, meist in seinem Block.</translation>
    </message>
    <message>
        <source>Look for two cells with the same two candidates, and for a house in which one of those digits has just two places, each seeing one of the cells.</source>
        <translation>Suche zwei Felder mit denselben zwei Kandidaten und eine Einheit, in der eine dieser Ziffern nur zwei Plätze hat, von denen jeder eines der Felder sieht.</translation>
    </message>
    <message>
        <source>Remove the other digit from every cell that sees both cells.</source>
        <translation>Streiche die andere Ziffer in jedem Feld, das beide Felder sieht.</translation>
    </message>
    <message>
        <source>If both cells took the first digit, that house would have no place for it. So one takes the other digit.</source>
        <translation>Bekämen beide Felder die erste Ziffer, hätte jene Einheit keinen Platz mehr für sie. Also bekommt eines die andere Ziffer.</translation>
    </message>
    <message>
        <source>Twin cells that do not see each other are the clue.</source>
        <translation>Achte auf Zwillingsfelder, die einander nicht sehen.</translation>
    </message>
    <message>
        <source>Look for four, six or eight cells with the same two candidates, each seeing the next.</source>
        <translation>Suche vier, sechs oder acht Felder mit denselben zwei Kandidaten, von denen jedes das nächste sieht.</translation>
    </message>
    <message>
        <source>Remove both digits from every cell that sees the two ends.</source>
        <translation>Streiche beide Ziffern in jedem Feld, das die beiden Enden sieht.</translation>
    </message>
    <message>
        <source>The digits take turns along the chain, so its ends hold one each.</source>
        <translation>Die Ziffern wechseln sich entlang der Kette ab, an den Enden steht also je eine davon.</translation>
    </message>
    <message>
        <source>Count the cells: with an odd number, the ends are equal and nothing follows.</source>
        <translation>Zähle die Felder: Bei einer ungeraden Zahl sind die Enden gleich, und daraus folgt nichts.</translation>
    </message>
    <message>
        <source>A Skyscraper is the shortest such chain.</source>
        <translation>Ein Wolkenkratzer ist die kürzeste solche Kette.</translation>
    </message>
    <message>
        <source>Follow cells with two candidates, each forcing the next, until you arrive at the digit that you ruled out in the first.</source>
        <translation>Folge Feldern mit zwei Kandidaten, von denen jedes das nächste festlegt, bis du bei der Ziffer ankommst, die du im ersten ausgeschlossen hast.</translation>
    </message>
    <message>
        <source>An XY-Wing is the shortest such chain.</source>
        <translation>Ein XY-Wing ist die kürzeste solche Kette.</translation>
    </message>
    <message>
        <source>Alternate between “if not this, then that” and “if this, then not that”, using both cells with two candidates and digits with two places.</source>
        <translation>Wechsle zwischen „wenn nicht dies, dann das“ und „wenn dies, dann nicht das“, und nutze dabei Felder mit zwei Kandidaten ebenso wie Ziffern mit zwei Plätzen.</translation>
    </message>
    <message>
        <source>Build a chain in which two or three cells, where a box and a line cross, count as one place.</source>
        <translation>Baue eine Kette, in der zwei oder drei Felder an der Kreuzung von Block und Linie als ein Platz zählen.</translation>
    </message>
    <message>
        <source>When a chain is stuck at a digit with three places, see whether two of them share a box.</source>
        <translation>Stockt eine Kette bei einer Ziffer mit drei Plätzen, schau nach, ob zwei davon im selben Block liegen.</translation>
    </message>
    <message>
        <source>Where a box and a line cross, look for cells with at least two candidates too many, and for partners in the line and in the box that share those out.</source>
        <translation>Suche an der Kreuzung von Block und Linie Felder mit mindestens zwei Kandidaten zu viel und dazu Partner in der Linie und im Block, die diese unter sich aufteilen.</translation>
    </message>
    <message>
        <source>Remove the line&apos;s share from the rest of the line, and the box&apos;s share from the rest of the box.</source>
        <translation>Streiche den Anteil der Linie im Rest der Linie und den Anteil des Blocks im Rest des Blocks.</translation>
    </message>
    <message>
        <source>Together the cells have exactly as many digits as cells, and none can be used twice. So every one is used.</source>
        <translation>Zusammen sind es genauso viele Ziffern wie Felder, und keine kann doppelt vorkommen. Also wird jede gebraucht.</translation>
    </message>
    <message>
        <source>The simplest form is two cells with 1, 2, 3 and 4, a partner with 1 and 2 in the line, and one with 3 and 4 in the box.</source>
        <translation>Die einfachste Form: zwei Felder mit 1, 2, 3 und 4, ein Partner mit 1 und 2 in der Linie und einer mit 3 und 4 im Block.</translation>
    </message>
    <message>
        <source>Look for two of them with a link: a digit whose places in one all see its places in the other.</source>
        <translation>Suche zwei solche Mengen mit einer Verbindung: einer Ziffer, deren Plätze in der einen Menge alle ihre Plätze in der anderen sehen.</translation>
    </message>
    <message>
        <source>Look for one that is linked to two others by different digits. A link is a digit whose places in one set all see those in the next.</source>
        <translation>Suche eine solche Menge, die über verschiedene Ziffern mit zwei anderen verbunden ist. Eine Verbindung ist eine Ziffer, deren Plätze in der einen Menge alle ihre Plätze in der nächsten sehen.</translation>
    </message>
    <message>
        <source>Look for four or more in a row, each linked to the next by a digit that the two cannot both hold.</source>
        <translation>Suche vier oder mehr solche Mengen hintereinander, jede mit der nächsten durch eine Ziffer verbunden, die nicht in beiden zugleich stehen kann.</translation>
    </message>
    <message>
        <source>Look for a cell, the stem, each of whose candidates sees all the places of that digit in an almost locked set, a petal.</source>
        <translation>Suche ein Feld, den Stiel, dessen Kandidaten jeweils alle Plätze dieser Ziffer in einer fast festen Menge sehen, einem Blütenblatt.</translation>
    </message>
    <message>
        <source>Take a digit that all the petals have, and remove it from every cell that sees all its places in them.</source>
        <translation>Nimm eine Ziffer, die alle Blütenblätter haben, und streiche sie in jedem Feld, das alle ihre Plätze dort sieht.</translation>
    </message>
    <message>
        <source>Whichever digit the stem takes, one petal loses it and needs all its other digits.</source>
        <translation>Welche Ziffer der Stiel auch bekommt, ein Blütenblatt verliert sie und braucht alle seine übrigen Ziffern.</translation>
    </message>
    <message>
        <source>Stems with two or three candidates are the only ones worth trying.</source>
        <translation>Nur Stiele mit zwei oder drei Kandidaten sind einen Versuch wert.</translation>
    </message>
    <message>
        <source>Suppose a candidate is true, and follow each simple chain that starts from it.</source>
        <translation>Nimm an, ein Kandidat sei wahr, und folge jeder einfachen Kette, die von ihm ausgeht.</translation>
    </message>
    <message>
        <source>Suppose a candidate is true, and play on with singles, letting the consequences combine.</source>
        <translation>Nimm an, ein Kandidat sei wahr, und spiele mit Einern weiter, wobei die Folgen zusammenwirken dürfen.</translation>
    </message>
    <message>
        <source>Suppose a candidate is true. When the singles run out, rule further candidates out with second suppositions, and play on.</source>
        <translation>Nimm an, ein Kandidat sei wahr. Wenn die Einer ausgehen, schließe jeweils mit einer zweiten Annahme weitere Kandidaten aus und spiele weiter.</translation>
    </message>
    <message>
        <source>No technique applies any more. This is very rare.</source>
        <translation>Keine Technik greift mehr. Das ist sehr selten.</translation>
    </message>
    <message>
        <source>Pick a cell with few candidates, try one, and undo if it fails.</source>
        <translation>Wähle ein Feld mit wenigen Kandidaten, probiere einen aus und nimm ihn zurück, wenn es schiefgeht.</translation>
    </message>
    <message>
        <source>One of the candidates must be right. It is a search, though, and explains nothing.</source>
        <translation>Einer der Kandidaten muss stimmen. Das ist allerdings eine Suche und erklärt nichts.</translation>
    </message>
    <message>
        <source>Check your notes first: a missing one is the more likely cause.</source>
        <translation>Prüfe zuerst deine Notizen: Wahrscheinlicher ist, dass eine fehlt.</translation>
    </message>
    <message>
        <source>Nonet makes only puzzles that can be solved without a trial.</source>
        <translation>Nonet erzeugt nur Rätsel, die sich ohne Probieren lösen lassen.</translation>
    </message>
    <message>
        <source>%1 occurs only in the variant %2.</source>
        <extracomment>Technique %1, variant %2.</extracomment>
        <translation>%1 gibt es nur in der Variante %2.</translation>
    </message>
    <message>
        <source>You asked for %1, but none turned up in time. This is the nearest: %2.</source>
        <extracomment>Two levels, or two techniques.</extracomment>
        <translation>Gewünscht war „%1“, aber so ein Rätsel fand sich nicht rechtzeitig. Dieses kommt dem Wunsch am nächsten: %2.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Da stimmt etwas nicht</translation>
    </message>
    <message>
        <source>A note is missing</source>
        <translation>Eine Notiz fehlt</translation>
    </message>
    <message>
        <source>Check your digits in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Prüfe deine Ziffern in %1.</translation>
    </message>
    <message>
        <source>Check your notes in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Prüfe deine Notizen in %1.</translation>
    </message>
    <message>
        <source>It is in one of these cells: %1.</source>
        <extracomment>Cells with “or” %1.</extracomment>
        <translation>Es liegt an einem dieser Felder: %1.</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Lösche %1.</translation>
    </message>
    <message>
        <source>Nothing rules out the %1 in %2. A note is easily lost, and no harm is done.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Nichts schließt die %1 in %2 aus. Eine Notiz geht leicht verloren, das ist nicht schlimm.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Letztes Feld</translation>
    </message>
    <message>
        <source>A row, column or box has just one empty cell left.</source>
        <translation>In einer Zeile, einer Spalte oder einem Block ist nur noch ein Feld leer.</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>There is a cell in which only one digit fits.</source>
        <translation>Es gibt ein Feld, in das nur eine Ziffer passt.</translation>
    </message>
    <message>
        <source>Cage Remainder</source>
        <translation>Käfigrest</translation>
    </message>
    <message>
        <source>A cage has just one empty cell left.</source>
        <translation>In einem Käfig ist nur noch ein Feld leer.</translation>
    </message>
    <message>
        <source>Unique Combination</source>
        <translation>Einzige Kombination</translation>
    </message>
    <message>
        <source>There is a cage whose sum can be made in only one way.</source>
        <translation>Es gibt einen Käfig, dessen Summe sich nur auf eine Art bilden lässt.</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>A digit has only one place left in a row, column or box.</source>
        <translation>Eine Ziffer hat in einer Zeile, einer Spalte oder einem Block nur noch einen Platz.</translation>
    </message>
    <message>
        <source>Cage Combination</source>
        <translation>Käfigkombination</translation>
    </message>
    <message>
        <source>A cage has candidates that cannot help to make its sum.</source>
        <translation>Ein Käfig hat Kandidaten, mit denen seine Summe nicht aufgeht.</translation>
    </message>
    <message>
        <source>Rule of %1</source>
        <extracomment>What a house adds up to, such as 45.</extracomment>
        <translation>%1er-Regel</translation>
    </message>
    <message>
        <source>Adding up the cages of one row, column or box reveals a digit.</source>
        <translation>Wer die Käfige einer Zeile, einer Spalte oder eines Blocks addiert, findet eine Ziffer.</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Zeigende Ziffer</translation>
    </message>
    <message>
        <source>Inside one box, a digit is confined to a single row or column.</source>
        <translation>In einem Block ist eine Ziffer auf eine einzige Zeile oder Spalte beschränkt.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reservierte Ziffer</translation>
    </message>
    <message>
        <source>Along one row or column, a digit is confined to a single box.</source>
        <translation>In einer Zeile oder Spalte ist eine Ziffer auf einen einzigen Block beschränkt.</translation>
    </message>
    <message>
        <source>Digit Locked in a Cage</source>
        <translation>Ziffer im Käfig gebunden</translation>
    </message>
    <message>
        <source>A cage needs a certain digit, and keeps it from its neighbours.</source>
        <translation>Ein Käfig braucht eine bestimmte Ziffer und nimmt sie seinen Nachbarn weg.</translation>
    </message>
    <message>
        <source>Digit Forced into a Cage</source>
        <translation>Ziffer muss in den Käfig</translation>
    </message>
    <message>
        <source>A row, column or box can have a digit only inside one cage.</source>
        <translation>In einer Zeile, einer Spalte oder einem Block ist eine Ziffer auf einen einzigen Käfig beschränkt.</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>There is a Naked Pair: two cells that share the same two candidates.</source>
        <translation>Es gibt ein nacktes Paar: zwei Felder mit denselben zwei Kandidaten.</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>Nacktes Tripel</translation>
    </message>
    <message>
        <source>There is a Naked Triple: three cells with only three candidates between them.</source>
        <translation>Es gibt ein nacktes Tripel: drei Felder, die zusammen nur drei Kandidaten haben.</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>There is a Hidden Pair: two digits that fit only in the same two cells.</source>
        <translation>Es gibt ein verstecktes Paar: zwei Ziffern, die nur in dieselben zwei Felder passen.</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>Verstecktes Tripel</translation>
    </message>
    <message>
        <source>There is a Hidden Triple: three digits that fit only in three cells.</source>
        <translation>Es gibt ein verstecktes Tripel: drei Ziffern, die nur in drei Felder passen.</translation>
    </message>
    <message>
        <source>Rule of %1, Several Houses</source>
        <extracomment>What a house adds up to, such as 45.</extracomment>
        <translation>%1er-Regel, erweitert</translation>
    </message>
    <message>
        <source>Adding up the cages of a few neighbouring rows, columns or boxes reveals a digit.</source>
        <translation>Wer die Käfige einiger benachbarter Zeilen, Spalten oder Blöcke addiert, findet eine Ziffer.</translation>
    </message>
    <message>
        <source>Innies and Outies</source>
        <translation>Innies und Outies</translation>
    </message>
    <message>
        <source>Adding up cages reveals the sum of two cells.</source>
        <translation>Wer Käfige addiert, findet die Summe zweier Felder.</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>There is an X-Wing on the board.</source>
        <translation>Im Gitter steckt ein X-Wing.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>There is a Skyscraper on the board.</source>
        <translation>Im Gitter steckt ein Wolkenkratzer.</translation>
    </message>
    <message>
        <source>Two-String Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>There is a Two-String Kite on the board.</source>
        <translation>Im Gitter steckt ein Drachen mit zwei Schnüren.</translation>
    </message>
    <message>
        <source>Law of Leftovers</source>
        <translation>Gesetz der Reste</translation>
    </message>
    <message>
        <source>The shapes of the regions force two groups of cells to match.</source>
        <translation>Wegen der Form der Gebiete müssen zwei Gruppen von Feldern dieselben Ziffern enthalten.</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>There is an XY-Wing on the board.</source>
        <translation>Im Gitter steckt ein XY-Wing.</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>There is an XYZ-Wing on the board.</source>
        <translation>Im Gitter steckt ein XYZ-Wing.</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>There is a W-Wing on the board.</source>
        <translation>Im Gitter steckt ein W-Wing.</translation>
    </message>
    <message>
        <source>Cage Conflict</source>
        <translation>Käfigkonflikt</translation>
    </message>
    <message>
        <source>One way to fill a cage would leave a neighbour with nothing.</source>
        <translation>Eine Art, einen Käfig zu füllen, ließe einem Nachbarn nichts übrig.</translation>
    </message>
    <message>
        <source>Large Innies and Outies</source>
        <translation>Große Innies und Outies</translation>
    </message>
    <message>
        <source>Adding up cages reveals the sum of three or four cells.</source>
        <translation>Wer Käfige addiert, findet die Summe von drei oder vier Feldern.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>There is a Swordfish on the board.</source>
        <translation>Im Gitter steckt ein Schwertfisch.</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>Nacktes Quartett</translation>
    </message>
    <message>
        <source>There is a Naked Quad: four cells with only four candidates between them.</source>
        <translation>Es gibt ein nacktes Quartett: vier Felder, die zusammen nur vier Kandidaten haben.</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>Verstecktes Quartett</translation>
    </message>
    <message>
        <source>There is a Hidden Quad: four digits that fit only in four cells.</source>
        <translation>Es gibt ein verstecktes Quartett: vier Ziffern, die nur in vier Felder passen.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>There is a Jellyfish on the board.</source>
        <translation>Im Gitter steckt eine Qualle.</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>Steinbutt</translation>
    </message>
    <message>
        <source>There is a Turbot Fish on the board.</source>
        <translation>Im Gitter steckt ein Steinbutt.</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>Leeres Rechteck</translation>
    </message>
    <message>
        <source>There is an Empty Rectangle on the board.</source>
        <translation>Im Gitter steckt ein leeres Rechteck.</translation>
    </message>
    <message>
        <source>Unique Rectangle %1</source>
        <translation>Eindeutiges Rechteck %1</translation>
    </message>
    <message>
        <source>There is a Unique Rectangle on the board.</source>
        <translation>Im Gitter steckt ein eindeutiges Rechteck.</translation>
    </message>
    <message>
        <source>Hidden Rectangle</source>
        <translation>Verstecktes Rechteck</translation>
    </message>
    <message>
        <source>There is a Hidden Rectangle on the board.</source>
        <translation>Im Gitter steckt ein verstecktes Rechteck.</translation>
    </message>
    <message>
        <source>Avoidable Rectangle</source>
        <translation>Vermeidbares Rechteck</translation>
    </message>
    <message>
        <source>Some digits that you placed are part of an Avoidable Rectangle.</source>
        <translation>Einige Ziffern, die du eingetragen hast, gehören zu einem vermeidbaren Rechteck.</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Nearly every empty cell has just two candidates, and that is a clue in itself.</source>
        <translation>Fast jedes leere Feld hat nur zwei Kandidaten, und schon das ist ein Hinweis.</translation>
    </message>
    <message>
        <source>Remote Pair</source>
        <translation>Entferntes Paar</translation>
    </message>
    <message>
        <source>There is a Remote Pair: a chain of cells with the same two candidates.</source>
        <translation>Es gibt ein entferntes Paar: eine Kette von Feldern mit denselben zwei Kandidaten.</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing mit Flosse</translation>
    </message>
    <message>
        <source>There is an X-Wing with a fin on the board.</source>
        <translation>Im Gitter steckt ein X-Wing mit Flosse.</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>Schwertfisch mit Flosse</translation>
    </message>
    <message>
        <source>There is a Swordfish with a fin on the board.</source>
        <translation>Im Gitter steckt ein Schwertfisch mit Flosse.</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>Qualle mit Flosse</translation>
    </message>
    <message>
        <source>There is a Jellyfish with a fin on the board.</source>
        <translation>Im Gitter steckt eine Qualle mit Flosse.</translation>
    </message>
    <message>
        <source>Multi-Colouring</source>
        <translation>Mehrfaches Färben</translation>
    </message>
    <message>
        <source>Colouring two groups of places of one digit will help here.</source>
        <translation>Hier hilft es, zwei Gruppen von Plätzen einer Ziffer zu färben.</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-Kette</translation>
    </message>
    <message>
        <source>There is an X-Chain: a chain that follows one digit.</source>
        <translation>Es gibt eine X-Kette: eine Kette, die einer Ziffer folgt.</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Kette</translation>
    </message>
    <message>
        <source>There is an XY-Chain: a chain of cells with two candidates each.</source>
        <translation>Es gibt eine XY-Kette: eine Kette von Feldern mit je zwei Kandidaten.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>There is a Sue de Coq: a few cells that share out their digits between two houses.</source>
        <translation>Es gibt ein Sue de Coq: ein paar Felder, die ihre Ziffern auf zwei Einheiten aufteilen.</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Two almost locked sets work together here.</source>
        <translation>Hier wirken zwei fast feste Mengen zusammen.</translation>
    </message>
    <message>
        <source>Alternating Chain</source>
        <translation>Alternierende Kette</translation>
    </message>
    <message>
        <source>There is a chain that moves between cells and between digits.</source>
        <translation>Es gibt eine Kette, die zwischen Feldern und zwischen Ziffern wechselt.</translation>
    </message>
    <message>
        <source>Grouped Chain</source>
        <translation>Kette mit Gruppen</translation>
    </message>
    <message>
        <source>There is a chain in which a group of cells acts as one.</source>
        <translation>Es gibt eine Kette, in der eine Gruppe von Feldern wie eines wirkt.</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>Three almost locked sets work together here.</source>
        <translation>Hier wirken drei fast feste Mengen zusammen.</translation>
    </message>
    <message>
        <source>ALS Chain</source>
        <translation>ALS-Kette</translation>
    </message>
    <message>
        <source>There is a chain of almost locked sets.</source>
        <translation>Es gibt eine Kette aus fast festen Mengen.</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>Todesblüte</translation>
    </message>
    <message>
        <source>Every candidate of one cell locks a set, with the same result.</source>
        <translation>Jeder Kandidat eines Feldes legt eine Menge fest, immer mit demselben Ergebnis.</translation>
    </message>
    <message>
        <source>Forcing Chain</source>
        <translation>Zwangskette</translation>
    </message>
    <message>
        <source>One candidate sets off chains that end in a contradiction.</source>
        <translation>Ein Kandidat löst Ketten aus, die in einem Widerspruch enden.</translation>
    </message>
    <message>
        <source>Forcing Net</source>
        <translation>Zwangsnetz</translation>
    </message>
    <message>
        <source>One candidate has consequences that together end in a contradiction.</source>
        <translation>Ein Kandidat hat Folgen, die zusammen in einem Widerspruch enden.</translation>
    </message>
    <message>
        <source>Nested Forcing Net</source>
        <translation>Verschachteltes Netz</translation>
    </message>
    <message>
        <source>This is as hard as Sudoku gets: it takes one supposition inside another.</source>
        <translation>Schwerer wird Sudoku nicht: Hier braucht es eine Annahme innerhalb einer anderen.</translation>
    </message>
    <message>
        <source>Simple Colouring</source>
        <translation>Einfaches Färben</translation>
    </message>
    <message>
        <source>Colouring the places of one digit in two colours will help here.</source>
        <translation>Hier hilft es, die Plätze einer Ziffer in zwei Farben zu färben.</translation>
    </message>
    <message>
        <source>Innie-Outie Difference</source>
        <translation>Innie-Outie-Differenz</translation>
    </message>
    <message>
        <source>Adding up cages reveals how much some cells differ from others.</source>
        <translation>Wer Käfige addiert, findet den Unterschied zwischen einigen Feldern und anderen.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>None of the techniques I know applies here. It is time to try a digit and see.</source>
        <translation>Keine der Techniken, die ich kenne, greift hier. Es ist Zeit, eine Ziffer auszuprobieren.</translation>
    </message>
    <message>
        <source>Or has a cage one empty cell left, or only one way to make its sum?</source>
        <translation>Oder hat ein Käfig nur noch ein leeres Feld oder nur eine Kombination?</translation>
    </message>
    <message>
        <source>Or does a cage&apos;s sum rule out a candidate, or do the cages of one house leave one cell over?</source>
        <translation>Oder schließt eine Käfigsumme einen Kandidaten aus, oder lassen die Käfige einer Einheit ein Feld übrig?</translation>
    </message>
    <message>
        <source>Or is a digit locked in a cage?</source>
        <translation>Oder ist eine Ziffer in einem Käfig gebunden?</translation>
    </message>
    <message>
        <source>Or do the cages of some houses leave one or two cells over?</source>
        <translation>Oder lassen die Käfige einiger Einheiten ein oder zwei Felder übrig?</translation>
    </message>
    <message>
        <source>Or do two cages conflict, or leave three or four cells over?</source>
        <translation>Oder geraten zwei Käfige in Konflikt, oder bleiben drei oder vier Felder übrig?</translation>
    </message>
    <message>
        <source>Or does the difference between innies and outies help?</source>
        <translation>Oder hilft der Unterschied zwischen Innies und Outies?</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrem</translation>
    </message>
    <message>
        <source>One cell at a time</source>
        <translation>Ein Feld nach dem anderen</translation>
    </message>
    <message>
        <source>Find a digit&apos;s only place</source>
        <translation>Den einzigen Platz finden</translation>
    </message>
    <message>
        <source>Notes, pairs and triples</source>
        <translation>Notizen, Paare und Tripel</translation>
    </message>
    <message>
        <source>Wings and small patterns</source>
        <translation>Wings und kleine Muster</translation>
    </message>
    <message>
        <source>Large patterns</source>
        <translation>Große Muster</translation>
    </message>
    <message>
        <source>Long chains of reasoning</source>
        <translation>Lange Schlussketten</translation>
    </message>
    <message>
        <source>One candidate left</source>
        <translation>Nur ein Kandidat</translation>
    </message>
    <message>
        <source>One place left</source>
        <translation>Nur ein Platz</translation>
    </message>
    <message>
        <source>Locked digits</source>
        <translation>Gebundene Ziffern</translation>
    </message>
    <message>
        <source>Naked pairs, triples</source>
        <translation>Nackte Paare, Tripel</translation>
    </message>
    <message>
        <source>Hidden pairs, triples</source>
        <translation>Versteckte Paare, Tripel</translation>
    </message>
    <message>
        <source>Small patterns</source>
        <translation>Kleine Muster</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Wings</translation>
    </message>
    <message>
        <source>Chains, or a trial</source>
        <translation>Ketten oder Probieren</translation>
    </message>
    <message>
        <source>Does a digit have one place left in a row, column or box?</source>
        <translation>Hat eine Ziffer in einer Zeile, einer Spalte oder einem Block nur noch einen Platz?</translation>
    </message>
    <message>
        <source>Is a digit locked where a box and a line cross?</source>
        <translation>Ist eine Ziffer dort gebunden, wo sich ein Block und eine Linie kreuzen?</translation>
    </message>
    <message>
        <source>Is there a naked pair or triple?</source>
        <translation>Gibt es ein nacktes Paar oder Tripel?</translation>
    </message>
    <message>
        <source>Is there a hidden pair or triple?</source>
        <translation>Gibt es ein verstecktes Paar oder Tripel?</translation>
    </message>
    <message>
        <source>Does one digit form a small pattern?</source>
        <translation>Bildet eine Ziffer ein kleines Muster?</translation>
    </message>
    <message>
        <source>Is there a wing?</source>
        <translation>Gibt es einen Wing?</translation>
    </message>
    <message>
        <source>Is there a large pattern, a colouring or a rectangle?</source>
        <translation>Gibt es ein großes Muster, eine Färbung oder ein Rechteck?</translation>
    </message>
    <message>
        <source>Is it time for a chain, or to try and see?</source>
        <translation>Ist es Zeit für eine Kette oder zum Probieren?</translation>
    </message>
    <message>
        <source>Or does the law of leftovers apply?</source>
        <translation>Oder greift das Gesetz der Reste?</translation>
    </message>
    <message>
        <source>%1 must add up to %2, with no digit twice.</source>
        <extracomment>Cells %1, total %2.</extracomment>
        <translation>%1 müssen zusammen %2 ergeben, ohne doppelte Ziffer.</translation>
    </message>
    <message>
        <source>The cage adds up to %1 and already has %2, so %3 must add up to %4.</source>
        <extracomment>Total %1, a sum such as 1 + 4 as %2, cells %3, total %4.</extracomment>
        <translation>Der Käfig hat die Summe %1 und enthält schon %2. Also müssen %3 zusammen %4 ergeben.</translation>
    </message>
    <message>
        <source>With the candidates they have left, that can only be %1.</source>
        <extracomment>Sums with “or” %1.</extracomment>
        <translation>Mit ihren verbliebenen Kandidaten geht nur %1.</translation>
    </message>
    <message>
        <source>%1 is a cage of its own, so it holds the cage&apos;s sum, %2.</source>
        <extracomment>Cell %1, total %2.</extracomment>
        <translation>%1 ist ein Käfig für sich und enthält deshalb dessen Summe, die %2.</translation>
    </message>
    <message>
        <source>The cage adds up to %1 and already has %2.</source>
        <extracomment>Total %1, a sum such as 1 + 4 as %2.</extracomment>
        <translation>Der Käfig hat die Summe %1 und enthält schon %2.</translation>
    </message>
    <message>
        <source>That leaves %1 − %2 = %3 for %4.</source>
        <extracomment>Numbers %1 and %2, digit %3, cell %4.</extracomment>
        <translation>Für %4 bleibt %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>%1 sees all of them, and must be %2.</source>
        <extracomment>Cells %1, digits with “or” %2.</extracomment>
        <translation>%1 sieht sie alle und muss %2 sein.</translation>
    </message>
    <message>
        <source>The cage of %1 sees all of them, and needs %2.</source>
        <extracomment>Cells %1, sums with “or” %2.</extracomment>
        <translation>Der Käfig aus %1 sieht sie alle und braucht %2.</translation>
    </message>
    <message>
        <source>Taking %1 would leave it nothing. So only %2 remains.</source>
        <extracomment>Sums with “or” %1, sums with “or” %2.</extracomment>
        <translation>Mit %1 bliebe dort nichts übrig. Also bleibt nur %2.</translation>
    </message>
    <message>
        <source>The only way to do that is %1.</source>
        <extracomment>Sums with “or” %1.</extracomment>
        <translation>Das geht nur mit %1.</translation>
    </message>
    <message>
        <source>So the cage has its %1 there.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Also hat der Käfig seine %1 dort.</translation>
    </message>
    <message>
        <source>With the %1 among them, that can only be %2.</source>
        <extracomment>Digit %1, sums with “or” %2.</extracomment>
        <translation>Mit der %1 darunter geht nur %2.</translation>
    </message>
    <message>
        <source>Look at the cages in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die Käfige in %1 an.</translation>
    </message>
    <message>
        <source>What can go in %1, and what would that leave for the other marked cells?</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Was passt in %1, und was bliebe dann für die anderen markierten Felder?</translation>
    </message>
    <message>
        <source>What can go in %1, so that the cage makes its sum?</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Was passt in %1, damit die Summe des Käfigs aufgeht?</translation>
    </message>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <extracomment>Cell %1, digits %2 and %3.</extracomment>
        <translation>Ist %1 keine %2, dann ist es eine %3.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <extracomment>Cell %1, digits %2 and %3.</extracomment>
        <translation>Dann ist %1 keine %2, also eine %3.</translation>
    </message>
    <message>
        <source>If the %1 is not in %2, then in %3 it must be in %4.</source>
        <extracomment>Digit %1, cells with “or” %2, house %3, cells with “or” %4.</extracomment>
        <translation>Steht die %1 nicht in %2, bleibt für sie in %3 nur %4.</translation>
    </message>
    <message>
        <source>Then the %1 is not in %2, so in %3 it must be in %4.</source>
        <extracomment>Digit %1, cells with “or” %2, house %3, cells with “or” %4.</extracomment>
        <translation>Dann steht die %1 nicht in %2, also bleibt für sie in %3 nur %4.</translation>
    </message>
    <message>
        <source>If the %1 is not in %2, its cage needs it in %3.</source>
        <extracomment>Digit %1, cells with “or” %2, cells with “or” %3.</extracomment>
        <translation>Steht die %1 nicht in %2, braucht der Käfig sie in %3.</translation>
    </message>
    <message>
        <source>Then the %1 is not in %2, so its cage needs it in %3.</source>
        <extracomment>Digit %1, cells with “or” %2, cells with “or” %3.</extracomment>
        <translation>Dann steht die %1 nicht in %2, also braucht der Käfig sie in %3.</translation>
    </message>
    <message>
        <source>Mind the sum of its cage.</source>
        <translation>Beachte die Summe des Käfigs.</translation>
    </message>
    <message>
        <source>So even doubting the %1 in %2 leads back to it.</source>
        <extracomment>Digit %1, cells %2.</extracomment>
        <translation>Selbst der Zweifel an der %1 in %2 führt also zu ihr zurück.</translation>
    </message>
    <message>
        <source>Start from the %1 in %2.</source>
        <extracomment>Digit %1, house %2.</extracomment>
        <translation>Geh von der %1 in %2 aus.</translation>
    </message>
    <message>
        <source>Suppose the %1 is not in %2, and follow the marked cells. Where does that lead?</source>
        <extracomment>Digit %1, cells with “or” %2.</extracomment>
        <translation>Nimm an, die %1 steht nicht in %2, und folge den markierten Feldern. Wohin führt das?</translation>
    </message>
    <message>
        <source>Look for cells that can only be %1.</source>
        <extracomment>Digits with “or” %1.</extracomment>
        <translation>Suche Felder, die nur %1 sein können.</translation>
    </message>
    <message>
        <source>%1 can each only be %2, and each sees the next, so the two digits take turns.</source>
        <extracomment>Cells %1, digits with “or” %2.</extracomment>
        <translation>%1 können jeweils nur %2 sein, und jedes sieht das nächste. Die beiden Ziffern wechseln sich also ab.</translation>
    </message>
    <message>
        <source>The cage with the highlighted sum makes %1.</source>
        <extracomment>Total %1.</extracomment>
        <translation>Der Käfig mit der hervorgehobenen Summe ergibt %1.</translation>
    </message>
    <message>
        <source>The cages with highlighted sums make %1 = %2.</source>
        <extracomment>A sum such as 7 + 12 as %1, total %2.</extracomment>
        <translation>Die Käfige mit hervorgehobener Summe ergeben %1 = %2.</translation>
    </message>
    <message>
        <source>What they leave over is %1 = %2 − %3 = %4.</source>
        <extracomment>A sum of cells %1, numbers %2 to %4.</extracomment>
        <translation>Übrig bleibt %1 = %2 − %3 = %4.</translation>
    </message>
    <message>
        <source>What sticks out is %1 = %2 − %3 = %4.</source>
        <extracomment>A sum of cells %1, numbers %2 to %4.</extracomment>
        <translation>Heraus ragt %1 = %2 − %3 = %4.</translation>
    </message>
    <message>
        <source>They leave %1 over, and stick out at %2.</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>Sie lassen %1 übrig und ragen bei %2 heraus.</translation>
    </message>
    <message>
        <source>The totals agree, so both parts are equal.</source>
        <translation>Die Summen stimmen überein, also sind beide Teile gleich groß.</translation>
    </message>
    <message>
        <source>So the first part is %1 more than the second.</source>
        <extracomment>Total %1.</extracomment>
        <translation>Der erste Teil ist also um %1 größer als der zweite.</translation>
    </message>
    <message>
        <source>So the first part is %1 less than the second.</source>
        <extracomment>Total %1.</extracomment>
        <translation>Der erste Teil ist also um %1 kleiner als der zweite.</translation>
    </message>
    <message>
        <source>Add up the cages in %1.</source>
        <extracomment>Houses %1.</extracomment>
        <translation>Addiere die Käfige in %1{dat}.</translation>
    </message>
    <message>
        <source>Compare the highlighted sums with %1. What does that say about %2?</source>
        <extracomment>Total %1, cells %2.</extracomment>
        <translation>Vergleiche die hervorgehobenen Summen mit %1. Was sagt das über %2?</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <extracomment>Houses %1, total %2.</extracomment>
        <translation>Die Ziffern in %1{dat} ergeben zusammen %2.</translation>
    </message>
    <message>
        <source>With the circled digits filled in, that means %1.</source>
        <extracomment>An equation such as R1C1 + R1C2 = 9.</extracomment>
        <translation>Mit den eingekreisten Ziffern heißt das: %1.</translation>
    </message>
    <message>
        <source>Look at how the regions fit in %1.</source>
        <extracomment>Houses %1.</extracomment>
        <translation>Schau, wie die Gebiete in %1{dat} liegen.</translation>
    </message>
    <message>
        <source>The marked cells inside the shaded part match those outside it. What does that rule out?</source>
        <translation>Die markierten Felder im schattierten Teil entsprechen denen außerhalb. Was schließt das aus?</translation>
    </message>
    <message>
        <source>So both of these groups hold the same digits.</source>
        <translation>Beide Gruppen enthalten also dieselben Ziffern.</translation>
    </message>
    <message>
        <source>There is no room for %1 in %2.</source>
        <extracomment>Digits with “or” %1, cells with “or” %2.</extracomment>
        <translation>Für %1 ist in %2 kein Platz.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits %1, cell %2.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Now suppose also that %1 is %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Nimm nun zusätzlich an, %1 ist eine %2.</translation>
    </message>
    <message>
        <source>Suppose %1 is %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Angenommen, %1 ist eine %2.</translation>
    </message>
    <message>
        <source>Then only the %1 is left for %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Dann bleibt für %2 nur die %1.</translation>
    </message>
    <message>
        <source>Then in %1, the %2 fits only in %3.</source>
        <extracomment>House %1, digit %2, cell %3.</extracomment>
        <translation>In %1 passt die %2 dann nur noch in %3.</translation>
    </message>
    <message>
        <source>So, still under the first supposition, %1 is not %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Solange die erste Annahme gilt, ist %1 also keine %2.</translation>
    </message>
    <message>
        <source>But then no digit is left for %1, and that cannot be.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Dann bleibt aber keine Ziffer für %1, und das kann nicht sein.</translation>
    </message>
    <message>
        <source>But then the %1 has no place left in %2, and that cannot be.</source>
        <extracomment>Digit %1, house %2.</extracomment>
        <translation>Dann hat die %1 aber keinen Platz mehr in %2, und das kann nicht sein.</translation>
    </message>
    <message>
        <source>Suppose %1 is %2, and follow the marked cells. Where does that lead?</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Nimm an, %1 ist eine %2, und folge den markierten Feldern. Wohin führt das?</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in %3.</source>
        <extracomment>Houses %1, digit %2, cells or houses %3.</extracomment>
        <translation>In %1{dat} kann die %2 nur in %3{dat} stehen.</translation>
    </message>
    <message>
        <source>Look for houses in which the %1 has just two places, and follow them.</source>
        <translation>Suche Einheiten, in denen die %1 nur zwei Plätze hat, und folge ihnen.</translation>
    </message>
    <message>
        <source>Each line joins the only two places for the %1 in a house, so exactly one of its ends is %1.</source>
        <translation>Jede Linie verbindet die einzigen zwei Plätze der %1 in einer Einheit. Genau eines ihrer Enden ist also eine %1.</translation>
    </message>
    <message>
        <source>That leaves two possibilities: the %1 is in all of %2, or in all of %3.</source>
        <extracomment>Digit %1, cells %2, cells %3.</extracomment>
        <translation>Es bleiben zwei Möglichkeiten: Die %1 steht in %2, oder sie steht in %3.</translation>
    </message>
    <message>
        <source>But %1 see each other, so the first is impossible.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Aber %1 sehen einander, also scheidet die erste Möglichkeit aus.</translation>
    </message>
    <message>
        <source>%1 have no other candidate, so %2 must be something else.</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>%1 haben keinen anderen Kandidaten, also muss %2 etwas anderes sein.</translation>
    </message>
    <message>
        <source>So %1 must be %2. Together with %3, that uses up %4 in %5.</source>
        <extracomment>Cells with “or” %1, digits with “or” %2, cells %3, digits %4, houses %5.</extracomment>
        <translation>Also muss %1 eine %2 sein. Zusammen mit %3 sind damit %4 in %5{dat} vergeben.</translation>
    </message>
    <message>
        <source>In %1, the %2 must be in %3. If the other of the two were %4, the rectangle would be complete.</source>
        <extracomment>Houses %1, digit %2, cells with “or” %3, digits %4.</extracomment>
        <translation>In %1{dat} muss die %2 in %3 stehen. Wäre das andere der beiden eine %4, wäre das Rechteck vollständig.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in the corners, so it takes one diagonal. On %3 it would leave only the %4 for the other two, and complete the rectangle.</source>
        <extracomment>Houses %1, digit %2, cells %3, digits %4.</extracomment>
        <translation>In %1{dat} passt die %2 nur in die Ecken, sie belegt also eine Diagonale. In %3 ließe sie den anderen beiden nur die %4, und das Rechteck wäre vollständig.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in the corners. If %3 were %4, both corners next to it would be %2 and the opposite one %4, and the rectangle would be complete.</source>
        <extracomment>Houses %1, digit %2, cells %3, digits %4.</extracomment>
        <translation>In %1{dat} passt die %2 nur in die Ecken. Wäre %3 eine %4, wären beide Nachbarecken %2 und die gegenüberliegende %4, und das Rechteck wäre vollständig.</translation>
    </message>
    <message>
        <source>None of the corners is a given, so %1 must not complete the rectangle.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Keine der Ecken ist eine Vorgabe, also darf %1 das Rechteck nicht vollenden.</translation>
    </message>
    <message>
        <source>Look at the digits %1 in %2.</source>
        <extracomment>Digits %1, houses %2.</extracomment>
        <translation>Schau dir die Ziffern %1 in %2{dat} an.</translation>
    </message>
    <message>
        <source>Look for the one cell that has three candidates.</source>
        <translation>Suche das eine Feld mit drei Kandidaten.</translation>
    </message>
    <message>
        <source>Which candidate of %1 appears three times in %2?</source>
        <extracomment>Cell %1, house %2.</extracomment>
        <translation>Welcher Kandidat von %1 kommt in %2 dreimal vor?</translation>
    </message>
    <message>
        <source>Without the %1 in %2, every empty cell would have two candidates, and every missing digit two places in each row, column and box.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Ohne die %1 in %2 hätte jedes leere Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Block.</translation>
    </message>
    <message>
        <source>Such a board has no solution or at least two, because every cell could take its other candidate. This puzzle has just one.</source>
        <translation>So ein Gitter hat keine Lösung oder mindestens zwei, denn jedes Feld könnte seinen anderen Kandidaten nehmen. Dieses Rätsel hat genau eine.</translation>
    </message>
    <message>
        <source>An almost locked set has one candidate more than cells. If it loses one digit, it needs all the others.</source>
        <translation>Eine fast feste Menge hat einen Kandidaten mehr als Felder. Verliert sie eine Ziffer, braucht sie alle übrigen.</translation>
    </message>
    <message>
        <source>Look in %1 for cells with one candidate more between them than there are cells.</source>
        <extracomment>Houses %1.</extracomment>
        <translation>Suche in %1{dat} Felder, die zusammen einen Kandidaten mehr haben, als es Felder sind.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 on the other marked cells. What is the same every time?</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Probiere jeden Kandidaten von %1 an den anderen markierten Feldern aus. Was ist jedes Mal gleich?</translation>
    </message>
    <message>
        <source>Look where %1 crosses %2.</source>
        <extracomment>House %1, house %2.</extracomment>
        <translation>Schau dorthin, wo sich %1 und %2 kreuzen.</translation>
    </message>
    <message>
        <source>They can also use %1 once, where the two cross.</source>
        <extracomment>Digits %1.</extracomment>
        <translation>Außerdem können sie %1 einmal an der Kreuzung verwenden.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir %1 an.</translation>
    </message>
    <message>
        <source>%1 is the last empty cell in %2. Which digit is missing?</source>
        <extracomment>Cell %1, house %2.</extracomment>
        <translation>%1 ist das letzte leere Feld in %2. Welche Ziffer fehlt?</translation>
    </message>
    <message>
        <source>%1 is the last empty cell in %2, and the only digit missing there is the %3.</source>
        <extracomment>Cell %1, house %2, digit %3.</extracomment>
        <translation>%1 ist das letzte leere Feld in %2, und dort fehlt nur noch die %3.</translation>
    </message>
    <message>
        <source>Look at the empty cells in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die leeren Felder in %1 an.</translation>
    </message>
    <message>
        <source>Go through the digits for %1. Which one is left?</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Geh die Ziffern für %1 durch. Welche bleibt übrig?</translation>
    </message>
    <message>
        <source>%1 cannot be %2: the circled cells that it sees already have them.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 kann nicht %2 sein: Die stehen schon in den eingekreisten Feldern, die es sieht.</translation>
    </message>
    <message>
        <source>Only the %1 is left.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Nur die %1 bleibt übrig.</translation>
    </message>
    <message>
        <source>The %1 has to go somewhere in %2.</source>
        <extracomment>Digit %1, house %2.</extracomment>
        <translation>Die %1 muss irgendwo in %2 stehen.</translation>
    </message>
    <message>
        <source>Follow the %1 from %2. Which cell in %3 is still free for it?</source>
        <extracomment>Digit %1, cells %2, house %3.</extracomment>
        <translation>Folge der %1 von %2 aus. Welches Feld in %3 ist noch für sie frei?</translation>
    </message>
    <message>
        <source>It already stands in %1, and that blocks the crossed cells.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Sie steht schon in %1, und das sperrt die durchkreuzten Felder.</translation>
    </message>
    <message>
        <source>Which of the marked cells can still take the %1?</source>
        <translation>In welches der markierten Felder passt die %1 noch?</translation>
    </message>
    <message>
        <source>Only %1 is left.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Nur %1 bleibt übrig.</translation>
    </message>
    <message>
        <source>%1 can be %2. Try one, and see how far you get.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 kann %2 sein. Probiere eine aus und schau, wie weit du kommst.</translation>
    </message>
    <message>
        <source>This is a trial, not a deduction: none of the techniques I know applies here.</source>
        <translation>Das ist ein Versuch, keine Schlussfolgerung: Keine der Techniken, die ich kenne, greift hier.</translation>
    </message>
    <message>
        <source>I tried the candidates of %1, and only the %2 leads to a solution.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Ich habe die Kandidaten von %1 ausprobiert, und nur die %2 führt zu einer Lösung.</translation>
    </message>
    <message>
        <source>These cells all lie in %1 too. Whichever of them takes the %2, it cannot go anywhere else in %1.</source>
        <extracomment>House %1, digit %2.</extracomment>
        <translation>Diese Felder liegen alle auch in %1. Welches davon die %2 auch bekommt, anderswo in %1 kann sie nicht stehen.</translation>
    </message>
    <message>
        <source>Look for digits that have few places left in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Suche Ziffern, die in %1 nur noch wenige Plätze haben.</translation>
    </message>
    <message>
        <source>Look for cells that have few candidates left in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Suche in %1 Felder, die nur noch wenige Kandidaten haben.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3.</source>
        <extracomment>House %1, digits %2, cells %3.</extracomment>
        <translation>In %1 passen die Ziffern %2 nur in %3.</translation>
    </message>
    <message>
        <source>%1 can only hold the digits %2.</source>
        <extracomment>Cells %1, digits %2.</extracomment>
        <translation>%1 können nur die Ziffern %2 enthalten.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 must be %3.</source>
        <extracomment>Digit %1, cell %2, digit %3.</extracomment>
        <translation>Ist es eine %1, muss %2 eine %3 sein.</translation>
    </message>
    <message>
        <source>Look for two cells that can only be %1.</source>
        <extracomment>Digits with “or” %1.</extracomment>
        <translation>Suche zwei Felder, die nur %1 sein können.</translation>
    </message>
    <message>
        <source>%1 can each only be %2.</source>
        <extracomment>Cells %1, digits with “or” %2.</extracomment>
        <translation>%1 können jeweils nur %2 sein.</translation>
    </message>
    <message>
        <source>Look at where the %1 can go in %2.</source>
        <extracomment>Digit %1, houses %2.</extracomment>
        <translation>Schau, wo die %1 in %2{dat} stehen kann.</translation>
    </message>
    <message>
        <source>Start from a cell in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Geh von einem Feld in %1 aus.</translation>
    </message>
    <message>
        <source>The marked cells form the pattern. What does it rule out?</source>
        <translation>Die markierten Felder bilden das Muster. Was schließt es aus?</translation>
    </message>
    <message>
        <source>%1 form the pattern. What does it rule out?</source>
        <extracomment>Cells %1.</extracomment>
        <translation>%1 bilden das Muster. Was schließt es aus?</translation>
    </message>
    <message>
        <source>The %1 may appear only once in %2, but stands in %3.</source>
        <extracomment>Digit %1, house %2, cells %3.</extracomment>
        <translation>Die %1 darf in %2 nur einmal vorkommen, steht aber in %3.</translation>
    </message>
    <message>
        <source>The %1 may appear only once in a cage, but stands in %2.</source>
        <extracomment>Digit %1, cells %2.</extracomment>
        <translation>Die %1 darf in einem Käfig nur einmal vorkommen, steht aber in %2.</translation>
    </message>
    <message>
        <source>The cage at %1 must add up to %2, but its digits make %3.</source>
        <extracomment>Cell %1, total %2, total %3.</extracomment>
        <translation>Der Käfig bei %1 muss %2 ergeben, seine Ziffern ergeben aber %3.</translation>
    </message>
    <message>
        <source>The cage at %1 cannot make its sum of %2 with the digits that are in it.</source>
        <extracomment>Cell %1, total %2.</extracomment>
        <translation>Der Käfig bei %1 kann seine Summe %2 mit den Ziffern darin nicht erreichen.</translation>
    </message>
    <message numerus="yes">
        <source>The cage at %1 has an impossible sum: %n different digit(s) cannot add up to %2.</source>
        <extracomment>Cell %1, total %2.</extracomment>
        <translation>
            <numerusform>Der Käfig bei %1 hat eine unmögliche Summe: %n Ziffer kann nicht %2 sein.</numerusform>
            <numerusform>Der Käfig bei %1 hat eine unmögliche Summe: %n verschiedene Ziffern können nicht %2 ergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Dieses Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen.</translation>
    </message>
    <message>
        <source>Right: %1. I removed everything else that it rules out, too.</source>
        <extracomment>Technique %1.</extracomment>
        <translation>Richtig: %1. Ich habe auch alles andere gestrichen, was daraus folgt.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <extracomment>Technique %1.</extracomment>
        <translation>Richtig: %1.</translation>
    </message>
    <message>
        <source>The %1 cannot go in %2: it already stands in %3.</source>
        <extracomment>Digit %1, cell %2, cells %3.</extracomment>
        <translation>Die %1 passt nicht in %2: Sie steht schon in %3.</translation>
    </message>
    <message>
        <source>The %1 has already been ruled out for %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 ist für %2 schon ausgeschlossen.</translation>
    </message>
    <message>
        <source>The %1 is not right for %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 ist in %2 nicht richtig.</translation>
    </message>
    <message>
        <source>The data is nested too deeply.</source>
        <translation>Die Daten sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <extracomment>Reason %1.</extracomment>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>extra regions</source>
        <translation>Extragebiete</translation>
    </message>
    <message>
        <source>arithmetic cages</source>
        <translation>Rechenkäfige</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>Number %1, message %2.</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A board of %1×%1 is not supported; the sizes are %2.</source>
        <extracomment>Number %1, list of sizes %2.</extracomment>
        <translation>Ein Gitter von %1×%1 wird nicht unterstützt; möglich sind %2.</translation>
    </message>
    <message>
        <source>The number %1 does not fit a board of %2.</source>
        <extracomment>Number %1, size such as 6×6 as %2.</extracomment>
        <translation>Die Zahl %1 passt nicht in ein Gitter von %2.</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet does not support: %1.</source>
        <translation>Dieses Rätsel hat eine Regel, die Nonet nicht unterstützt: %1.</translation>
    </message>
    <message>
        <source>The part “%1” is missing or damaged.</source>
        <extracomment>A key in a file, which is not translated.</extracomment>
        <translation>Der Teil „%1“ fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1” in row %2 is neither a digit nor a blank.</source>
        <extracomment>A character %1, number %2.</extracomment>
        <translation>„%1“ in Zeile %2 des Gitters ist weder eine Ziffer noch ein leeres Feld.</translation>
    </message>
    <message>
        <source>The region at %1 has the wrong number of cells: %2 instead of %3.</source>
        <extracomment>Cell %1, counts %2 and %3.</extracomment>
        <translation>Das Gebiet bei %1 hat die falsche Zahl von Feldern: %2 statt %3.</translation>
    </message>
    <message>
        <source>A cage has a cell outside the board.</source>
        <translation>Ein Käfig hat ein Feld außerhalb des Gitters.</translation>
    </message>
    <message>
        <source>A cage has no cells.</source>
        <translation>Ein Käfig hat keine Felder.</translation>
    </message>
    <message>
        <source>The cage at %1 has more cells than there are digits.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Der Käfig bei %1 hat mehr Felder, als es Ziffern gibt.</translation>
    </message>
    <message>
        <source>The cage at %1 has no usable sum.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Der Käfig bei %1 hat keine brauchbare Summe.</translation>
    </message>
    <message>
        <source>%1 is in two cages.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>%1 liegt in zwei Käfigen.</translation>
    </message>
    <message>
        <source>There is nothing to read: the input is empty.</source>
        <translation>Es gibt nichts zu lesen: Die Eingabe ist leer.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1</source>
        <extracomment>Reason %1.</extracomment>
        <translation>Die Datei lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Readable grid</source>
        <translation>Lesbares Gitter</translation>
    </message>
    <message>
        <source>Pencilmark grid</source>
        <translation>Gitter mit Kandidaten</translation>
    </message>
    <message>
        <source>JSON, with progress</source>
        <translation>JSON, mit Spielstand</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <extracomment>Reason %1.</extracomment>
        <translation>Das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>Your game cannot be saved: %1 is read-only, or its disk is full. You can play on, and Nonet keeps trying.</source>
        <extracomment>File %1.</extracomment>
        <translation>Dein Spiel kann nicht gespeichert werden: %1 ist schreibgeschützt, oder der Datenträger ist voll. Du kannst weiterspielen, und Nonet versucht es weiter.</translation>
    </message>
    <message>
        <source>A saved file was damaged, so the last good copy is used. The damaged file is kept as %1.</source>
        <extracomment>File %1.</extracomment>
        <translation>Eine gespeicherte Datei war beschädigt, deshalb wird die letzte unbeschädigte Kopie verwendet. Die beschädigte Datei bleibt erhalten als %1.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Unbekannte Option %1.</translation>
    </message>
    <message>
        <source>%1 is given more than once.</source>
        <extracomment>An option.</extracomment>
        <translation>%1 ist mehrmals angegeben.</translation>
    </message>
    <message>
        <source>%1 lacks its value, or takes none.</source>
        <extracomment>An option.</extracomment>
        <translation>Bei %1 fehlt der Wert, oder es ist keiner erlaubt.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <extracomment>Option %1, numbers %2 and %3, what was typed %4.</extracomment>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The end of a list: %1 is all but its last item.</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The end of a list: %1 is all but its last item.</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>R%1C%2</source>
        <extracomment>A cell: row %1, column %2.</extracomment>
        <translation>Z.&#x202f;%1&#xa0;Sp.&#x202f;%2</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>Every name of houses may list further forms, as in &quot;first %1|gen=other %1&quot;. A sentence then asks for one with %2{gen}.</extracomment>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>Number %1. It may list further forms, as “row %1” may.</extracomment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <extracomment>Number %1. It may list further forms, as “row %1” may.</extracomment>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <extracomment>Number %1. It may list further forms, as “row %1” may.</extracomment>
        <translation>Gebiet %1</translation>
    </message>
    <message>
        <source>boxes %1</source>
        <extracomment>A list of numbers. It may list further forms, as “row %1” may.</extracomment>
        <translation>Blöcke %1|dat=den Blöcken %1</translation>
    </message>
    <message>
        <source>regions %1</source>
        <extracomment>A list of numbers. It may list further forms, as “row %1” may.</extracomment>
        <translation>Gebiete %1|dat=den Gebieten %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <extracomment>A list of numbers. It may list further forms, as “row %1” may.</extracomment>
        <translation>Zeilen %1|dat=den Zeilen %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <extracomment>A list of numbers. It may list further forms, as “row %1” may.</extracomment>
        <translation>Spalten %1|dat=den Spalten %1</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Freiform</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Let me have a look…</source>
        <translation>Ich schau mal …</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Mehr verraten</translation>
    </message>
    <message>
        <source>Go back to before the mistake</source>
        <translation>Bis zum Fehler zurücknehmen</translation>
    </message>
    <message>
        <source>End practice</source>
        <translation>Übung beenden</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Making a position…</source>
        <translation>Aufgabe wird erzeugt …</translation>
    </message>
    <message>
        <source>Show me: select the cell and enter its digit.</source>
        <translation>Zeig es mir: Wähle das Feld und trage seine Ziffer ein.</translation>
    </message>
    <message>
        <source>Next one</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Found unaided: %1 of %2</source>
        <extracomment>Two counts of drills.</extracomment>
        <translation>Ohne Hilfe gefunden: %1 von %2</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Drag to paint a region, or select cells and type its number. The keys show how many cells each still needs.</source>
        <translation>Male ein Gebiet durch Ziehen, oder wähle Felder und tippe seine Nummer. Die Tasten zeigen, wie viele Felder jeweils noch fehlen.</translation>
    </message>
    <message>
        <source>Type the digits that you have already written on paper.</source>
        <translation>Tippe die Ziffern, die du schon auf dem Papier eingetragen hast.</translation>
    </message>
    <message>
        <source>Type the printed digits row by row. 0, a dot or Space skips a cell, and Enter starts the next row.</source>
        <translation>Tippe die gedruckten Ziffern Zeile für Zeile. 0, Punkt oder Leertaste überspringen ein Feld, die Eingabetaste beginnt die nächste Zeile.</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>My digits</source>
        <translation>Meine Ziffern</translation>
    </message>
    <message>
        <source>Turn the boxes</source>
        <translation>Blöcke drehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>short</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>short</comment>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Leave the entry grid</source>
        <translation>Eingabe verlassen</translation>
    </message>
    <message>
        <source>Enter your own</source>
        <translation>Selbst eingeben</translation>
    </message>
    <message>
        <source>The regions are not finished yet.</source>
        <translation>Die Gebiete sind noch nicht fertig.</translation>
    </message>
    <message>
        <source>It needs exactly one.</source>
        <translation>Es muss genau eine haben.</translation>
    </message>
    <message>
        <source>There is no room to shift these digits: one would be lost.</source>
        <translation>Zum Verschieben fehlt der Platz: Eine Ziffer ginge verloren.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Lösung %1 von %2</translation>
    </message>
    <message>
        <source>Show solutions</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Nächste Lösung</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Your time: %1.</source>
        <extracomment>Time such as 4:05 as %1.</extracomment>
        <translation>Deine Zeit: %1.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Stuck? Ask for a hint. It starts with a nudge, and tells you more each time you ask.</source>
        <translation>Du kommst nicht weiter? Hol dir einen Tipp. Er beginnt mit einem Denkanstoß und verrät bei jeder Nachfrage mehr.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>The board is back to its givens.</source>
        <translation>Im Gitter stehen wieder nur die Vorgaben.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Everything is right so far.</source>
        <translation>Bisher stimmt alles.</translation>
    </message>
    <message>
        <source>Not this time: I cannot find one. On to the next rung.</source>
        <translation>Diesmal nicht: Ich finde nichts dergleichen. Weiter zur nächsten Frage.</translation>
    </message>
    <message>
        <source>Right, there is none. On to the next rung.</source>
        <translation>Richtig, das gibt es hier nicht. Weiter zur nächsten Frage.</translation>
    </message>
    <message>
        <source>Yes, there is.</source>
        <translation>Ja, genau.</translation>
    </message>
    <message>
        <source>I think there is one. Have another look.</source>
        <translation>Ich glaube doch. Schau noch einmal hin.</translation>
    </message>
    <message>
        <source>Help me find it</source>
        <translation>Hilf mir suchen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Give me a nudge</source>
        <translation>Denkanstoß, bitte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Ich rechne …</translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n step(s). The small digits are the candidates of each cell.</source>
        <translation>
            <numerusform>Von hier aus ist es %n Schritt. Die kleinen Ziffern sind die Kandidaten jedes Feldes.</numerusform>
            <numerusform>Von hier aus sind es %n Schritte. Die kleinen Ziffern sind die Kandidaten jedes Feldes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Every cell is filled.</source>
        <translation>Alle Felder sind gefüllt.</translation>
    </message>
    <message>
        <source>Walkthrough: your game is untouched</source>
        <translation>Lösungsweg: Dein Spiel bleibt unberührt</translation>
    </message>
    <message>
        <source>given %1</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>entered %1</source>
        <extracomment>Digit %1.</extracomment>
        <translation>eingetragen %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>notes %1</source>
        <extracomment>Digits %1.</extracomment>
        <translation>Notizen %1</translation>
    </message>
    <message>
        <source>centre notes %1</source>
        <extracomment>Digits %1.</extracomment>
        <translation>Notizen in der Mitte %1</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>no region</source>
        <translation>kein Gebiet</translation>
    </message>
    <message>
        <source>cage of %1 in %2</source>
        <extracomment>Total %1, cells %2.</extracomment>
        <translation>Käfig mit Summe %1 in %2</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Sudoku-Gitter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>Rätsel öffnen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Jetzt üben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Enter the digit, or toggle the note, in the current mode</source>
        <translation>Je nach Modus die Ziffer eintragen oder die Notiz setzen oder löschen</translation>
    </message>
    <message>
        <source>Corner note</source>
        <translation>Notiz in der Ecke</translation>
    </message>
    <message>
        <source>Centre note</source>
        <translation>Notiz in der Mitte</translation>
    </message>
    <message>
        <source>Erase and step back</source>
        <translation>Löschen und ein Feld zurück</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move; with Shift, select several cells</source>
        <translation>Feld wechseln; mit Umschalt mehrere Felder wählen</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Mehrere Felder wählen</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Toggle the note under the pointer, or that of a key</source>
        <translation>Die Notiz unter dem Mauszeiger oder die einer Taste setzen oder löschen</translation>
    </message>
    <message>
        <source>Next mode</source>
        <translation>Nächster Modus</translation>
    </message>
    <message>
        <source>Pen, Corner, Centre, Colour</source>
        <translation>Stift, Ecke, Mitte, Farbe</translation>
    </message>
    <message>
        <source>Sticky numbers: pick a key, then click cells</source>
        <translation>Ziffern stempeln: erst eine Taste wählen, dann Felder anklicken</translation>
    </message>
    <message>
        <source>Release the digit, close the hint, or shrink the selection</source>
        <translation>Ziffer abwählen, Tipp schließen oder Auswahl verkleinern</translation>
    </message>
    <message>
        <source>Hint; again for more</source>
        <translation>Tipp; noch einmal für mehr</translation>
    </message>
    <message>
        <source>Apply the hint</source>
        <translation>Tipp anwenden</translation>
    </message>
    <message>
        <source>Follow a chain link by link</source>
        <translation>Einer Kette Glied für Glied folgen</translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation>Alt+J</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Answer the trainer</source>
        <translation>Dem Trainer antworten</translation>
    </message>
    <message>
        <source>Previous and next step of a walkthrough</source>
        <translation>Voriger und nächster Schritt des Lösungswegs</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Pausieren und fortsetzen</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Rückgängig und wiederholen</translation>
    </message>
    <message>
        <source>Copy the board, paste a puzzle</source>
        <translation>Gitter kopieren, Rätsel einfügen</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>About Nonet</source>
        <translation>Über Nonet</translation>
    </message>
    <message>
        <source>Sudoku with a patient coach</source>
        <translation>Sudoku mit einem geduldigen Coach</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>%n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n more part(s) could not be read.</source>
        <translation>
            <numerusform>%n weiterer Teil war nicht lesbar.</numerusform>
            <numerusform>%n weitere Teile waren nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Dieses Rätsel</translation>
    </message>
    <message>
        <source>With my progress</source>
        <translation>Mit meinen Einträgen</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Neue Rätsel</translation>
    </message>
    <message>
        <source>Solutions at the back</source>
        <translation>Lösungen am Ende</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern …</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Per page</source>
        <translation>Pro Seite</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>File %1.</extracomment>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Only clashes</source>
        <translation>Nur Konflikte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Count and mark</source>
        <translation>Auch markieren</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Shade the row, column and box of the selected cell</source>
        <translation>Zeile, Spalte und Block des gewählten Feldes schattieren</translation>
    </message>
    <message>
        <source>Highlight the selected digit everywhere</source>
        <translation>Die gewählte Ziffer überall hervorheben</translation>
    </message>
    <message>
        <source>A placed digit clears the notes that it rules out</source>
        <translation>Eine eingetragene Ziffer löscht die Notizen, die sie ausschließt</translation>
    </message>
    <message>
        <source>Hints may assume that there is only one solution</source>
        <translation>Tipps dürfen voraussetzen, dass es nur eine Lösung gibt</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Recent times</source>
        <translation>Letzte Zeiten</translation>
    </message>
    <message>
        <source>No finished games yet.</source>
        <translation>Noch keine beendeten Spiele.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Practise your weakest: %1</source>
        <extracomment>Technique %1.</extracomment>
        <translation>Schwächste Technik üben: %1</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Deine Bestzeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Another one?</source>
        <translation>Noch eins?</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Rückblick auf das Spiel</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Neues Spiel …</translation>
    </message>
    <message>
        <source>Enter Your Own</source>
        <translation>Selbst eingeben</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Print or Make a PDF…</source>
        <translation>Drucken oder PDF erstellen …</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>Gitter leeren</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Erase and Step Back</source>
        <translation>Löschen und ein Feld zurück</translation>
    </message>
    <message>
        <source>Fill In All Notes</source>
        <translation>Alle Notizen eintragen</translation>
    </message>
    <message>
        <source>Skip Cell</source>
        <translation>Feld überspringen</translation>
    </message>
    <message>
        <source>Next Row or Cage</source>
        <translation>Nächste Zeile oder nächster Käfig</translation>
    </message>
    <message>
        <source>Shift Row Left from Here</source>
        <translation>Zeile ab hier nach links schieben</translation>
    </message>
    <message>
        <source>Shift Row Right from Here</source>
        <translation>Zeile ab hier nach rechts schieben</translation>
    </message>
    <message>
        <source>Play This Puzzle</source>
        <translation>Dieses Rätsel spielen</translation>
    </message>
    <message>
        <source>Copy Board</source>
        <translation>Gitter kopieren</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Copy Puzzle Link</source>
        <translation>Link zum Rätsel kopieren</translation>
    </message>
    <message>
        <source>Paste Puzzle</source>
        <translation>Rätsel einfügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Corner Notes</source>
        <translation>Notizen in der Ecke</translation>
    </message>
    <message>
        <source>Centre Notes</source>
        <translation>Notizen in der Mitte</translation>
    </message>
    <message>
        <source>Next Mode</source>
        <translation>Nächster Modus</translation>
    </message>
    <message>
        <source>Sticky Numbers</source>
        <translation>Ziffern stempeln</translation>
    </message>
    <message>
        <source>Release or Close</source>
        <translation>Abwählen oder schließen</translation>
    </message>
    <message>
        <source>Like the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen …</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>Apply Hint</source>
        <translation>Tipp anwenden</translation>
    </message>
    <message>
        <source>Previous Link</source>
        <translation>Voriges Glied</translation>
    </message>
    <message>
        <source>Next Link</source>
        <translation>Nächstes Glied</translation>
    </message>
    <message>
        <source>Solve Step by Step…</source>
        <translation>Schritt für Schritt lösen …</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Next Step Beyond Singles</source>
        <translation>Nächster schwierigerer Schritt</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Answer Yes</source>
        <extracomment>The keys that answer the trainer.</extracomment>
        <translation>Mit Ja antworten</translation>
    </message>
    <message>
        <source>Answer No</source>
        <translation>Mit Nein antworten</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Practise Your Weakest</source>
        <translation>Schwächste Technik üben</translation>
    </message>
    <message>
        <source>Review This Game</source>
        <translation>Rückblick auf das Spiel</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Copy As</source>
        <translation>Kopieren als</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Tipp %1 von %2</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Link %1 of %2</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Glied %1 von %2</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>als Stempel gewählt</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Ziffernblock</translation>
    </message>
    <message>
        <source>Making your puzzle…</source>
        <translation>Dein Rätsel entsteht …</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <extracomment>File %1, reason %2.</extracomment>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The link is copied. It holds the puzzle without your progress.</source>
        <translation>Der Link ist kopiert. Er enthält das Rätsel ohne deinen Spielstand.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Das Rätsel wird geprüft …</translation>
    </message>
    <message>
        <source>Look at it in the entry grid</source>
        <translation>Im Eingabegitter ansehen</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Dieses Rätsel starten?</translation>
    </message>
    <message>
        <source>Back to entry</source>
        <translation>Zurück zur Eingabe</translation>
    </message>
    <message>
        <source>Play this puzzle (%1)?</source>
        <extracomment>Kind of puzzle as %1.</extracomment>
        <translation>Dieses Rätsel spielen (%1)?</translation>
    </message>
    <message>
        <source>It takes the place of the puzzle on the board.</source>
        <translation>Es ersetzt das Rätsel im Gitter.</translation>
    </message>
    <message>
        <source>Start a new puzzle?</source>
        <translation>Ein neues Rätsel starten?</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>So ist das Gitter nicht lösbar</translation>
    </message>
    <message>
        <source>Solve from the givens</source>
        <translation>Von vorn lösen</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Die Lösung zeigen?</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>Schritte zeigen</translation>
    </message>
    <message>
        <source>A row, column or region has just one empty cell left.</source>
        <translation>In einer Zeile, einer Spalte oder einem Gebiet ist nur noch ein Feld leer.</translation>
    </message>
    <message>
        <source>A digit has only one place left in a row, column or region.</source>
        <translation>Eine Ziffer hat in einer Zeile, einer Spalte oder einem Gebiet nur noch einen Platz.</translation>
    </message>
    <message>
        <source>Inside one region, a digit is confined to a single row or column.</source>
        <translation>In einem Gebiet ist eine Ziffer auf eine einzige Zeile oder Spalte beschränkt.</translation>
    </message>
    <message>
        <source>Along one row or column, a digit is confined to a single region.</source>
        <translation>In einer Zeile oder Spalte ist eine Ziffer auf ein einziges Gebiet beschränkt.</translation>
    </message>
    <message>
        <source>Does a digit have one place left in a row, column or region?</source>
        <translation>Hat eine Ziffer in einer Zeile, einer Spalte oder einem Gebiet nur noch einen Platz?</translation>
    </message>
    <message>
        <source>Is a digit locked where a region and a line cross?</source>
        <translation>Ist eine Ziffer dort gebunden, wo sich ein Gebiet und eine Linie kreuzen?</translation>
    </message>
    <message>
        <source>Each of these rows needs its %1, and no two can use the same column. However they fall, they use up the %1 of each of those columns.</source>
        <translation>Jede dieser Zeilen braucht ihre %1, und keine zwei können dieselbe Spalte nutzen. So oder so ist die %1 damit in jeder dieser Spalten vergeben.</translation>
    </message>
    <message>
        <source>Each of these columns needs its %1, and no two can use the same row. However they fall, they use up the %1 of each of those rows.</source>
        <translation>Jede dieser Spalten braucht ihre %1, und keine zwei können dieselbe Zeile nutzen. So oder so ist die %1 damit in jeder dieser Zeilen vergeben.</translation>
    </message>
    <message>
        <source>These digits need every one of those cells, so there is no room for anything else.</source>
        <translation>Diese Ziffern brauchen jedes dieser Felder, für anderes ist dort also kein Platz.</translation>
    </message>
    <message>
        <source>That is just one digit for each, so they use them all up. No other cell in %1 can have one.</source>
        <extracomment>House %1.</extracomment>
        <translation>Das ist genau eine Ziffer für jedes, also sind alle vergeben. Kein anderes Feld in %1 kann eine davon haben.</translation>
    </message>
    <message>
        <source>Replace your entry?</source>
        <translation>Deine Eingabe ersetzen?</translation>
    </message>
    <message>
        <source>The entry grid holds a puzzle that you have not finished.</source>
        <translation>Im Eingabegitter steht ein Rätsel, mit dem du noch nicht fertig bist.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Take one digit, and a house in which it has two places. If it is not in the first, it is in the second. That takes it from a place in another such house, and so on.</source>
        <translation>Nimm eine Ziffer und eine Einheit, in der sie zwei Plätze hat. Steht sie nicht am ersten, dann am zweiten. Das nimmt ihr einen Platz in einer weiteren solchen Einheit, und so weiter.</translation>
    </message>
    <message>
        <source>There is only one cell there that it could be. Have a close look at it.</source>
        <translation>Dort kommt nur ein Feld in Frage. Schau es dir genau an.</translation>
    </message>
    <message>
        <source>Show me: select a cell, and enter a candidate that this rules out.</source>
        <translation>Zeig es mir: Wähle ein Feld und tippe einen Kandidaten, der dadurch wegfällt.</translation>
    </message>
    <message>
        <source>The regions are complete. Go on with the givens.</source>
        <translation>Die Gebiete sind fertig. Mach mit den Vorgaben weiter.</translation>
    </message>
    <message>
        <source>The buttons Left and Right shift a row that is one cell off.</source>
        <translation>Mit „Links“ und „Rechts“ verschiebst du eine Zeile, die um ein Feld verrutscht ist.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Sum of the cages: %1 of %2</source>
        <extracomment>Two totals.</extracomment>
        <translation>Summe der Käfige: %1 von %2</translation>
    </message>
    <message>
        <source>This cage has taken the place of another. Undo brings that one back.</source>
        <translation>Dieser Käfig hat einen anderen ersetzt. Mit „Rückgängig“ holst du ihn zurück.</translation>
    </message>
    <message>
        <source>Auto-fill</source>
        <translation>Auto-Notiz</translation>
    </message>
    <message>
        <source>Each key colours the selected cells.</source>
        <translation>Jede Taste färbt die ausgewählten Felder.</translation>
    </message>
    <message>
        <source>To colour one note, right-click it, or press Shift and its digit. It gets the framed colour; right-click a key to frame another.</source>
        <translation>Eine einzelne Notiz färbst du mit einem Rechtsklick oder mit der Umschalttaste und ihrer Ziffer. Sie bekommt die umrahmte Farbe; ein Rechtsklick auf eine Taste umrahmt eine andere.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Check, trainer, solve step by step</source>
        <translation>Prüfen, Trainer, Schritt für Schritt lösen</translation>
    </message>
    <message>
        <source>Fill in all notes</source>
        <translation>Alle Notizen eintragen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Not while digits clash</source>
        <translation>Erst, wenn keine Ziffern mehr in Konflikt stehen</translation>
    </message>
    <message>
        <source>start from what the notes rule out, not from the digits alone</source>
        <translation>von dem ausgehen, was die Notizen ausschließen, nicht nur von den Ziffern</translation>
    </message>
    <message>
        <source>%1 is also the input, and would be lost. Choose another name for the PDF.</source>
        <extracomment>File %1.</extracomment>
        <translation>%1 ist zugleich die Eingabe und ginge verloren. Wähle für das PDF einen anderen Namen.</translation>
    </message>
    <message>
        <source>Rule out %1 for %2.</source>
        <extracomment>Digits %1, cells %2.</extracomment>
        <translation>Schließe %1 für %2 aus.</translation>
    </message>
    <message>
        <source>Mark %1 in the corner of %2.</source>
        <extracomment>Snyder marks: digits %1 as corner notes in the cells %2.</extracomment>
        <translation>Notiere %1 in der Ecke von %2.</translation>
    </message>
    <message>
        <source>Note %1 in %2.</source>
        <extracomment>Write the digits %1 as the candidates of the cells %2.</extracomment>
        <translation>Notiere %1 in %2.</translation>
    </message>
    <message>
        <source>%1. Its score is still being worked out; you need not wait for it.</source>
        <extracomment>A level, such as Extreme.</extracomment>
        <translation>%1. Die genaue Schwierigkeit wird noch berechnet; du musst nicht darauf warten.</translation>
    </message>
    <message>
        <source>Your notes rule out %1 for %2.</source>
        <extracomment>Digits %1, cells %2.</extracomment>
        <translation>Deine Notizen schließen %1 für %2 aus.</translation>
    </message>
    <message>
        <source>Your corner marks for %1 in %2 leave out %3.</source>
        <extracomment>Digits %1, boxes %2, cells %3.</extracomment>
        <translation>Deine Ecknotizen für %1 in %2{dat} lassen %3 aus.</translation>
    </message>
    <message>
        <source>An earlier hint (%1) ruled out %2 for %3.</source>
        <extracomment>Technique %1, digits %2, cells %3.</extracomment>
        <translation>Ein früherer Tipp (%1) hat %2 für %3 ausgeschlossen.</translation>
    </message>
    <message>
        <source>Step %1 (%2) ruled out %3 for %4.</source>
        <extracomment>Number %1, technique %2, digits %3, cells %4.</extracomment>
        <translation>Schritt %1 (%2) hat %3 für %4 ausgeschlossen.</translation>
    </message>
    <message>
        <source>The candidates on the board rule out %1 for %2.</source>
        <extracomment>Digits %1, cells %2.</extracomment>
        <translation>Die angezeigten Kandidaten schließen %1 für %2 aus.</translation>
    </message>
    <message numerus="yes">
        <source>This builds on your notes, and on %n earlier hint(s).</source>
        <translation>
            <numerusform>Das baut auf deinen Notizen und auf %n früheren Tipp auf.</numerusform>
            <numerusform>Das baut auf deinen Notizen und auf %n früheren Tipps auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This builds on %n earlier hint(s).</source>
        <translation>
            <numerusform>Das baut auf %n früheren Tipp auf.</numerusform>
            <numerusform>Das baut auf %n früheren Tipps auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>This builds on your notes.</source>
        <translation>Das baut auf deinen Notizen auf.</translation>
    </message>
    <message>
        <source>A combination is missing</source>
        <translation>Eine Kombination fehlt</translation>
    </message>
    <message>
        <source>Check your corner marks in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Prüfe deine Ecknotizen in %1.</translation>
    </message>
    <message>
        <source>Go through what you struck out for the cage at %1.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Geh durch, was du für den Käfig bei %1 gestrichen hast.</translation>
    </message>
    <message>
        <source>Where else could the %1 go in %2?</source>
        <extracomment>Digit %1, box %2.</extracomment>
        <translation>Wo könnte die %1 in %2 noch stehen?</translation>
    </message>
    <message>
        <source>The %1 in %2 cannot stand.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 in %2 kann nicht stimmen.</translation>
    </message>
    <message>
        <source>Your corner marks for the %1 in %2 leave out %3, but nothing rules it out there.</source>
        <extracomment>Digit %1, box %2, cell %3.</extracomment>
        <translation>Deine Ecknotizen für die %1 in %2 lassen %3 aus, aber nichts schließt sie dort aus.</translation>
    </message>
    <message>
        <source>Nothing rules out %1 for the cage at %2.</source>
        <extracomment>A sum such as 1 + 4 as %1, cell %2.</extracomment>
        <translation>Nichts schließt %1 für den Käfig bei %2 aus.</translation>
    </message>
    <message>
        <source>Bring %1 back.</source>
        <extracomment>A sum such as 1 + 4 as %1.</extracomment>
        <translation>Hol %1 zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your digits is/are wrong.</source>
        <translation>
            <numerusform>Eine deiner Ziffern ist falsch.</numerusform>
            <numerusform>%n deiner Ziffern sind falsch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No digit is wrong, but you have struck out the right combination of %n cage(s).</source>
        <translation>
            <numerusform>Keine Ziffer ist falsch, aber du hast in %n Käfig die richtige Kombination gestrichen.</numerusform>
            <numerusform>Keine Ziffer ist falsch, aber du hast in %n Käfigen die richtige Kombination gestrichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No digit is wrong, but your notes rule out the right one for %n cell(s).</source>
        <translation>
            <numerusform>Keine Ziffer ist falsch, aber deine Notizen schließen in %n Feld die richtige aus.</numerusform>
            <numerusform>Keine Ziffer ist falsch, aber deine Notizen schließen in %n Feldern die richtige aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle itself is sound, so this can be put right.</source>
        <translation>Das Rätsel selbst ist in Ordnung, das lässt sich also beheben.</translation>
    </message>
    <message>
        <source>Well seen, that is true: %1.</source>
        <extracomment>The name of a technique.</extracomment>
        <translation>Gut gesehen, das stimmt: %1.</translation>
    </message>
    <message>
        <source>Another Nonet is using your saved games, but does not answer. You can play here, but nothing will be saved. End the other one, and start again.</source>
        <translation>Nonet läuft bereits und benutzt deine Spielstände, antwortet aber nicht. Du kannst hier spielen, doch es wird nichts gespeichert. Beende das andere Nonet und starte dieses neu.</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>The mode of a drill in which a key gives the answer.</extracomment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Each key colours the selected cells, and a right click colours a note. Switch to Answer when you have it.</source>
        <translation>Jede Taste färbt die gewählten Felder, ein Rechtsklick färbt eine Notiz. Wechsle zu „Antwort“, wenn du es hast.</translation>
    </message>
    <message>
        <source>Change the board?</source>
        <translation>Gitter wechseln?</translation>
    </message>
    <message>
        <source>Some of what you have entered has no place on the new one.</source>
        <translation>Ein Teil deiner Eingabe hat auf dem neuen keinen Platz.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Show again: %1</source>
        <extracomment>A button that shows an earlier hint again. %1 is its technique.</extracomment>
        <translation>Noch einmal zeigen: %1</translation>
    </message>
    <message>
        <source>An earlier hint, on the board as it was then:</source>
        <translation>Ein früherer Tipp, mit dem damaligen Stand:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The digits and notes on the board rule this out.</source>
        <translation>Die eingetragenen Ziffern und Notizen schließen das aus.</translation>
    </message>
    <message>
        <source>You struck this out. Click to bring it back.</source>
        <translation>Das hast du gestrichen. Ein Klick holt es zurück.</translation>
    </message>
    <message>
        <source>Click to strike this out.</source>
        <translation>Ein Klick streicht das.</translation>
    </message>
    <message>
        <source>There is nothing to add. To fill a cell afresh, erase its notes first.</source>
        <translation>Es gibt nichts zu ergänzen. Um ein Feld neu zu füllen, lösche erst seine Notizen.</translation>
    </message>
    <message>
        <source>A hint will help you find out where.</source>
        <translation>Ein Tipp hilft dir bei der Suche.</translation>
    </message>
    <message>
        <source>An easier move is still there: %1.</source>
        <extracomment>The name of a technique.</extracomment>
        <translation>Es gibt noch einen leichteren Zug: %1.</translation>
    </message>
    <message>
        <source>Show me: enter a digit with the pen, or remove one of the notes.</source>
        <translation>Zeig es mir: Trage mit dem Stift eine Ziffer ein, oder streiche eine Notiz.</translation>
    </message>
    <message>
        <source>What you have already ruled out is left out.</source>
        <translation>Was du schon ausgeschlossen hast, ist weggelassen.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <extracomment>A button that goes to the step with this number.</extracomment>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Work it out</source>
        <extracomment>What corner notes mean: as Nonet works it out, a cell&apos;s candidates, or Snyder marks.</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Places in a box</source>
        <translation>Plätze im Block</translation>
    </message>
    <message>
        <source>The coach tells from your board what your corner notes mean.</source>
        <translation>Der Coach erkennt selbst, was deine Ecknotizen bedeuten.</translation>
    </message>
    <message>
        <source>A cell can only be one of its corner notes.</source>
        <translation>In ein Feld passt nur, was in seinen Ecken notiert ist.</translation>
    </message>
    <message>
        <source>Snyder marks: within its box, a digit can only be where it is marked.</source>
        <translation>Snyder-Notation: In ihrem Block kann eine Ziffer nur dort stehen, wo sie notiert ist.</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>Ecknotizen</translation>
    </message>
    <message>
        <source>Best unaided</source>
        <translation>Bestzeit ohne Hilfe</translation>
    </message>
    <message>
        <source>Time, with help</source>
        <translation>Zeit, mit Hilfe</translation>
    </message>
    <message>
        <source>I can show the way from the givens instead; your board stays as it is.</source>
        <translation>Ich kann stattdessen den Weg von vorn zeigen, nur mit den Vorgaben; dein Stand bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>I can show the way from your digits alone; your board stays as it is.</source>
        <translation>Ich kann den Weg zeigen und dabei nur von deinen Ziffern ausgehen; dein Stand bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Solve without my notes</source>
        <translation>Ohne meine Notizen lösen</translation>
    </message>
    <message>
        <source>You will see every step from here to the end. Your game stays as it is, but can set no best time.</source>
        <translation>Du siehst jeden Schritt von hier bis zum Ende. Dein Spiel bleibt, wie es ist, zählt aber nicht mehr für die Bestzeit.</translation>
    </message>
    <message>
        <source>The %1 in %2 does not belong there, though I know no short way to show it. Anything you worked out from it may be off as well.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 in %2 gehört dort nicht hin, auch wenn ich das nicht kurz begründen kann. Was du daraus geschlossen hast, kann ebenfalls falsch sein.</translation>
    </message>
    <message>
        <source>The %1 is right for %2, but no simple step shows that yet.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 stimmt für %2, aber noch zeigt das kein einfacher Schritt.</translation>
    </message>
    <message>
        <source>The %1 is indeed wrong for %2, but no simple step shows that yet.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 gehört wirklich nicht in %2, aber noch zeigt das kein einfacher Schritt.</translation>
    </message>
    <message>
        <source>Click a combination to strike it out.</source>
        <translation>Ein Klick streicht eine Kombination.</translation>
    </message>
    <message>
        <source>Note what is left.</source>
        <extracomment>Write the remaining candidates into the cells just named. Space is short.</extracomment>
        <translation>Notiere den Rest.</translation>
    </message>
    <message>
        <source>Corner and centre notes</source>
        <translation>Notizen in Ecke und Mitte</translation>
    </message>
    <message>
        <source>Centre notes say that a cell can only be one of them. Corner notes can say the same, or mark the few places that a digit has in its box (Snyder marks). The coach tells from your board which you mean; you can also say so in the settings.</source>
        <translation>Notizen in der Mitte sagen, dass in ein Feld nur eine von ihnen passt. Notizen in der Ecke können dasselbe sagen oder die wenigen Plätze markieren, die eine Ziffer in ihrem Block noch hat (Snyder-Notation). Der Coach erkennt selbst, was du meinst; du kannst es auch in den Einstellungen festlegen.</translation>
    </message>
    <message>
        <source>The combinations that you kept rule out %1 for %2.</source>
        <extracomment>Digits %1, cells %2.</extracomment>
        <translation>Deine verbliebenen Kombinationen schließen %1 für %2 aus.</translation>
    </message>
    <message>
        <source>The notes of %1 look unfinished: the placed digits still allow %2, and one of those belongs there.</source>
        <extracomment>Cell %1, digits %2.</extracomment>
        <translation>Die Notizen in %1 scheinen unvollständig: Die eingetragenen Ziffern lassen noch %2 zu, und eine davon gehört dorthin.</translation>
    </message>
    <message>
        <source>Add %1 to the notes of %2.</source>
        <extracomment>Digits %1, cell %2.</extracomment>
        <translation>Ergänze %1 in den Notizen von %2.</translation>
    </message>
    <message>
        <source>That does not follow: nothing rules out the %1 in %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Das lässt sich nicht folgern: Nichts schließt die %1 in %2 aus.</translation>
    </message>
    <message>
        <source>Yes, that one goes too. I have removed it already.</source>
        <translation>Ja, die fällt auch weg. Ich habe sie schon gestrichen.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different puzzle(s) of this kind turned up.</source>
        <translation>
            <numerusform>Es fand sich nur %n Rätsel dieser Art.</numerusform>
            <numerusform>Es fanden sich nur %n verschiedene Rätsel dieser Art.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n solution(s).</source>
        <translation>
            <numerusform>Es gibt %n Lösung.</numerusform>
            <numerusform>Es gibt %n Lösungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n solution(s).</source>
        <translation>
            <numerusform>Es gibt mindestens %n Lösung.</numerusform>
            <numerusform>Es gibt mindestens %n Lösungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in %n cell(s).</source>
        <translation>
            <numerusform>Zwei davon unterscheiden sich in %n Feld.</numerusform>
            <numerusform>Zwei davon unterscheiden sich in %n Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs what step(s) %1 ruled out.</source>
        <extracomment>%1 lists the numbers of earlier steps.</extracomment>
        <translation>
            <numerusform>Das baut auf den Streichungen aus Schritt %1 auf.</numerusform>
            <numerusform>Das baut auf den Streichungen aus den Schritten %1 auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for %n cells of one house that have only %n different candidates between them.</source>
        <translation>
            <numerusform>Suche %n Felder einer Einheit, die zusammen nur %n verschiedene Kandidaten haben.</numerusform>
            <numerusform>Suche %n Felder einer Einheit, die zusammen nur %n verschiedene Kandidaten haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for %n digits that fit only in the same %n cells of a house.</source>
        <translation>
            <numerusform>Suche %n Ziffern, die in einer Einheit nur in dieselben %n Felder passen.</numerusform>
            <numerusform>Suche %n Ziffern, die in einer Einheit nur in dieselben %n Felder passen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take one digit. Look for %n rows in which it fits only in the same %n columns, or the other way round.</source>
        <translation>
            <numerusform>Nimm eine Ziffer. Suche %n Zeilen, in denen sie nur in dieselben %n Spalten passt, oder umgekehrt.</numerusform>
            <numerusform>Nimm eine Ziffer. Suche %n Zeilen, in denen sie nur in dieselben %n Spalten passt, oder umgekehrt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take one digit. Look for %n rows in which it would fit only in %n columns, but for a few extra places in one box: the fin.</source>
        <translation>
            <numerusform>Nimm eine Ziffer. Suche %n Zeilen, in denen sie nur in %n Spalten passen würde, wären da nicht ein paar weitere Plätze in einem Block: die Flosse.</numerusform>
            <numerusform>Nimm eine Ziffer. Suche %n Zeilen, in denen sie nur in %n Spalten passen würde, wären da nicht ein paar weitere Plätze in einem Block: die Flosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding up the cages of one row, column or region reveals a digit.</source>
        <translation>Wer die Käfige einer Zeile, einer Spalte oder eines Gebiets addiert, findet eine Ziffer.</translation>
    </message>
    <message>
        <source>Adding up the cages of a few neighbouring rows, columns or regions reveals a digit.</source>
        <translation>Wer die Käfige einiger benachbarter Zeilen, Spalten oder Gebiete addiert, findet eine Ziffer.</translation>
    </message>
    <message>
        <source>A row, column or region can have a digit only inside one cage.</source>
        <translation>In einer Zeile, einer Spalte oder einem Gebiet ist eine Ziffer auf einen einzigen Käfig beschränkt.</translation>
    </message>
    <message>
        <source>Without the %1 in %2, every empty cell would have two candidates, and every missing digit two places in each row, column and region.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Ohne die %1 in %2 hätte jedes leere Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Gebiet.</translation>
    </message>
    <message numerus="yes">
        <source>These %n cells can use %1 only once in %2, and %3 only once in %4.</source>
        <extracomment>Digits %1, house %2, digits %3, house %4.</extracomment>
        <translation>
            <numerusform>Diese %n Felder können %1 in %2 nur einmal verwenden und %3 in %4 nur einmal.</numerusform>
            <numerusform>Diese %n Felder können %1 in %2 nur einmal verwenden und %3 in %4 nur einmal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes just %n digits for %n cells, so all are used, and none is left for the rest of its house.</source>
        <translation>
            <numerusform>Das sind genau %n Ziffern für %n Felder. Alle werden gebraucht, und keine bleibt für den Rest ihrer Einheit.</numerusform>
            <numerusform>Das sind genau %n Ziffern für %n Felder. Alle werden gebraucht, und keine bleibt für den Rest ihrer Einheit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search gave up after %Ln guesses, so it is undecided whether this puzzle has one solution.</source>
        <translation>
            <numerusform>Die Suche hat nach %Ln Versuchen aufgegeben. Ob dieses Rätsel genau eine Lösung hat, bleibt offen.</numerusform>
            <numerusform>Die Suche hat nach %Ln Versuchen aufgegeben. Ob dieses Rätsel genau eine Lösung hat, bleibt offen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n region label(s), expected %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>%n Gebietsangabe gefunden, %1 erwartet.</numerusform>
            <numerusform>%n Gebietsangaben gefunden, %1 erwartet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n cell(s), expected %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>%n Feld gefunden, %1 erwartet.</numerusform>
            <numerusform>%n Felder gefunden, %1 erwartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds classic 9×9 puzzles only. Use JSON or a link.</source>
        <extracomment>The name of a file format.</extracomment>
        <translation>%1 speichert nur klassische 9×9-Rätsel. Nimm JSON oder einen Link.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n row(s), expected %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>%n Zeile gefunden, %1 erwartet.</numerusform>
            <numerusform>%n Zeilen gefunden, %1 erwartet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), expected %2.</source>
        <extracomment>Its number %1, the right count %2.</extracomment>
        <translation>
            <numerusform>Zeile %1 des Gitters hat %n Feld statt %2.</numerusform>
            <numerusform>Zeile %1 des Gitters hat %n Felder statt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of Nonet, and is left untouched.</source>
        <extracomment>File %1.</extracomment>
        <translation>%1 stammt von einer neueren Version von Nonet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left untouched.</source>
        <extracomment>File %1.</extracomment>
        <translation>%1 lässt sich nicht lesen und bleibt unverändert.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved.</source>
        <translation>Du kannst spielen, aber es wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>You can play, but what belongs in that file will not be saved.</source>
        <translation>Du kannst spielen, aber was in diese Datei gehört, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Put the name of your own language here, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>sentences</comment>
        <extracomment>Two sentences in a row. Only what stands between %1 and %2 is used.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>list</comment>
        <extracomment>Two items of a list, not the last two. Only what stands between %1 and %2 is used.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>extra region %1</source>
        <extracomment>Number %1. It may list further forms, as “row %1” may.</extracomment>
        <translation>Extragebiet %1</translation>
    </message>
    <message numerus="yes">
        <source>A cage cannot have more than %n cells, since its digits all differ.</source>
        <translation>
            <numerusform>Ein Käfig kann höchstens %n Felder haben, denn seine Ziffern sind alle verschieden.</numerusform>
            <numerusform>Ein Käfig kann höchstens %n Felder haben, denn seine Ziffern sind alle verschieden.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be read.</source>
        <translation>Dieses Spiel lässt sich nicht lesen.</translation>
    </message>
    <message numerus="yes">
        <source>A booklet holds 1 to %n puzzles.</source>
        <translation>
            <numerusform>Ein Heft enthält 1 bis %n Rätsel.</numerusform>
            <numerusform>Ein Heft enthält 1 bis %n Rätsel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Glied</numerusform>
            <numerusform>%n Glieder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A heading or a file&apos;s name, and what is said under it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>How many of a digit are still to be placed.</extracomment>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The input is larger than %n MB.</source>
        <translation>
            <numerusform>Die Eingabe ist größer als %n MB.</numerusform>
            <numerusform>Die Eingabe ist größer als %n MB.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved file was damaged, and there was no good copy. The damaged file is kept as %1.</source>
        <extracomment>File %1.</extracomment>
        <translation>Eine gespeicherte Datei war beschädigt, und es gab keine unbeschädigte Kopie. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Not everything can be saved: %1 is read-only, or its disk is full. You can play on, and Nonet keeps trying.</source>
        <extracomment>File %1.</extracomment>
        <translation>Nicht alles kann gespeichert werden: %1 ist schreibgeschützt, oder der Datenträger ist voll. Du kannst weiterspielen, und Nonet versucht es weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Mistakes: %n</source>
        <translation>
            <numerusform>Fehler: %n</numerusform>
            <numerusform>Fehler: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Have you missed out %1?</source>
        <extracomment>A mark, with where it is.</extracomment>
        <translation>Hast du %1{acc} ausgelassen?</translation>
    </message>
    <message>
        <source>Does the puzzle really have %1?</source>
        <extracomment>A mark or a rule.</extracomment>
        <translation>Hat das Rätsel wirklich %1{acc}?</translation>
    </message>
    <message>
        <source>Should it be %1, and not %2?</source>
        <extracomment>Two marks, with where they are.</extracomment>
        <translation>Sollte es %1 sein und nicht %2?</translation>
    </message>
    <message>
        <source>Should %1 point the other way?</source>
        <extracomment>A sign or a thermometer.</extracomment>
        <translation>Sollte %1 in die andere Richtung zeigen?</translation>
    </message>
    <message>
        <source>If all marks are given, it has exactly one. Do its rules say so?</source>
        <translation>Wenn alle Zeichen angegeben sind, hat es genau eine. Steht das in seinen Regeln?</translation>
    </message>
    <message>
        <source>Where to begin</source>
        <translation>So fängst du an</translation>
    </message>
    <message>
        <source>Techniques of its own</source>
        <translation>Eigene Techniken</translation>
    </message>
    <message>
        <source>A proper puzzle has exactly one solution, and you can reason your way to it without guessing.</source>
        <translation>Ein richtiges Rätsel hat genau eine Lösung, und sie lässt sich ohne Raten herleiten.</translation>
    </message>
    <message>
        <source>Other sizes</source>
        <translation>Andere Größen</translation>
    </message>
    <message>
        <source>Smaller and larger boards work the same way, with as many digits as a row has cells. Those above 9 are the letters A to G, or numbers if you choose so in the settings.</source>
        <translation>Kleinere und größere Gitter funktionieren genauso, mit so vielen Ziffern, wie eine Zeile Felder hat. Nach der 9 geht es mit den Buchstaben A bis G weiter oder mit Zahlen, wenn du es so einstellst.</translation>
    </message>
    <message>
        <source>Other kinds</source>
        <translation>Andere Arten</translation>
    </message>
    <message>
        <source>Shared Box</source>
        <translation>Gemeinsamer Block</translation>
    </message>
    <message>
        <source>Where two grids overlap, one of them settles something for the other.</source>
        <translation>Wo sich zwei Gitter überlappen, entscheidet das eine etwas für das andere.</translation>
    </message>
    <message>
        <source>Seen From Every Place</source>
        <translation>Von jedem Platz gesehen</translation>
    </message>
    <message>
        <source>A cell sees all the places that a digit has left somewhere else.</source>
        <translation>Ein Feld sieht alle Plätze, die eine Ziffer anderswo noch hat.</translation>
    </message>
    <message>
        <source>Odd or Even</source>
        <translation>Gerade oder ungerade</translation>
    </message>
    <message>
        <source>A grey circle or square rules out some digits.</source>
        <translation>Ein grauer Kreis oder ein graues Quadrat schließt Ziffern aus.</translation>
    </message>
    <message>
        <source>Across a Mark</source>
        <translation>Ziffer mit Zeichen</translation>
    </message>
    <message>
        <source>A digit has a mark beside it, which narrows its neighbour down.</source>
        <translation>Neben einer Ziffer steht ein Zeichen, das ihren Nachbarn einschränkt.</translation>
    </message>
    <message>
        <source>Marked Pair</source>
        <translation>Paar mit Zeichen</translation>
    </message>
    <message>
        <source>Two empty cells with a mark between them narrow each other down.</source>
        <translation>Zwei leere Felder mit einem Zeichen dazwischen schränken einander ein.</translation>
    </message>
    <message>
        <source>No Mark</source>
        <translation>Kein Zeichen</translation>
    </message>
    <message>
        <source>Beside a digit there is no mark, and that says something too.</source>
        <translation>Neben einer Ziffer steht kein Zeichen, und auch das sagt etwas.</translation>
    </message>
    <message>
        <source>Unmarked Pair</source>
        <translation>Paar ohne Zeichen</translation>
    </message>
    <message>
        <source>A cell with few candidates narrows down a neighbour that it has no mark with.</source>
        <translation>Ein Feld mit wenigen Kandidaten schränkt einen Nachbarn ein, zu dem es kein Zeichen hat.</translation>
    </message>
    <message>
        <source>Place on a Thermometer</source>
        <translation>Stelle im Thermometer</translation>
    </message>
    <message>
        <source>Counting the steps along a thermometer narrows a cell down.</source>
        <translation>Wer die Schritte auf einem Thermometer zählt, kann ein Feld einschränken.</translation>
    </message>
    <message>
        <source>Thermometer Range</source>
        <translation>Spanne im Thermometer</translation>
    </message>
    <message>
        <source>The candidates of one cell on a thermometer set a limit for another.</source>
        <translation>Die Kandidaten eines Feldes auf einem Thermometer setzen einem anderen eine Grenze.</translation>
    </message>
    <message>
        <source>Arrow Remainder</source>
        <translation>Pfeilrest</translation>
    </message>
    <message>
        <source>An arrow has just one empty cell left.</source>
        <translation>Ein Pfeil hat nur noch ein leeres Feld.</translation>
    </message>
    <message>
        <source>Arrow Range</source>
        <translation>Spanne eines Pfeils</translation>
    </message>
    <message>
        <source>The least or the greatest sum of an arrow rules something out.</source>
        <translation>Die kleinste oder größte Summe eines Pfeils schließt etwas aus.</translation>
    </message>
    <message>
        <source>Arrow Combination</source>
        <translation>Pfeilkombination</translation>
    </message>
    <message>
        <source>An arrow has candidates that cannot help to make its sum.</source>
        <translation>Ein Pfeil hat Kandidaten, mit denen seine Summe nicht aufgeht.</translation>
    </message>
    <message>
        <source>Digit Locked in a Pair or Line</source>
        <translation>Ziffer in Paar oder Linie gebunden</translation>
    </message>
    <message>
        <source>A marked pair or a line needs a certain digit, and keeps it from its neighbours.</source>
        <translation>Ein Paar mit Zeichen oder eine Linie braucht eine bestimmte Ziffer und nimmt sie den Nachbarn.</translation>
    </message>
    <message>
        <source>Or does a grey circle or square rule out a candidate?</source>
        <translation>Oder schließt eine graue Form einen Kandidaten aus?</translation>
    </message>
    <message>
        <source>Or does a placed digit narrow down its neighbour?</source>
        <translation>Oder schränkt eine gesetzte Ziffer ihren Nachbarn ein?</translation>
    </message>
    <message>
        <source>Or does counting along a thermometer rule out a candidate?</source>
        <translation>Oder schließt das Abzählen auf einem Thermometer einen Kandidaten aus?</translation>
    </message>
    <message>
        <source>Or has an arrow one empty cell left?</source>
        <translation>Oder hat ein Pfeil nur noch ein leeres Feld?</translation>
    </message>
    <message>
        <source>Or do the candidates at a mark narrow each other down?</source>
        <translation>Oder schränken die Kandidaten an einem Zeichen einander ein?</translation>
    </message>
    <message>
        <source>Or is a candidate too small or too large for its line?</source>
        <translation>Oder ist ein Kandidat zu klein oder zu groß für seine Linie?</translation>
    </message>
    <message>
        <source>Or does a cell see all the places of a digit?</source>
        <translation>Oder sieht ein Feld alle Plätze einer Ziffer?</translation>
    </message>
    <message>
        <source>Or do the candidates of a cell narrow down a neighbour without a mark?</source>
        <translation>Oder schränken die Kandidaten eines Feldes einen Nachbarn ohne Zeichen ein?</translation>
    </message>
    <message>
        <source>Or do the ways to fill a pair or a line all need one digit, or leave one out?</source>
        <translation>Oder kommt eine Ziffer in jeder möglichen Belegung eines Paares oder einer Linie vor, oder in keiner?</translation>
    </message>
    <message>
        <source>a row</source>
        <extracomment>One of several kinds of house, after “in”.</extracomment>
        <translation>einer Zeile</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>einer Spalte</translation>
    </message>
    <message>
        <source>a box</source>
        <translation>einem Block</translation>
    </message>
    <message>
        <source>an outlined region</source>
        <translation>einem umrandeten Gebiet</translation>
    </message>
    <message>
        <source>a diagonal</source>
        <translation>einer Diagonale</translation>
    </message>
    <message>
        <source>a shaded region</source>
        <translation>einem getönten Gebiet</translation>
    </message>
    <message>
        <source>There is just one empty cell left in %1.</source>
        <extracomment>Kinds of house with “or”.</extracomment>
        <translation>In %1 ist nur noch ein Feld leer.</translation>
    </message>
    <message>
        <source>A digit has only one place left in %1.</source>
        <extracomment>Kinds of house with “or”.</extracomment>
        <translation>Eine Ziffer hat in %1 nur noch einen Platz.</translation>
    </message>
    <message>
        <source>All the places of a digit in %1 also lie in %2.</source>
        <extracomment>Kinds of house with “or”, twice.</extracomment>
        <translation>Alle Plätze einer Ziffer in %1 liegen auch in %2.</translation>
    </message>
    <message>
        <source>All the places of a digit in %1 lie in one cage.</source>
        <extracomment>Kinds of house with “or”.</extracomment>
        <translation>Alle Plätze einer Ziffer in %1 liegen in einem Käfig.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A variant and a size, as in “Classic 9×9”.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Does a digit have one place left in %1?</source>
        <extracomment>Kinds of house with “or”.</extracomment>
        <translation>Hat eine Ziffer in %1 nur noch einen Platz?</translation>
    </message>
    <message>
        <source>Remove from the neighbour every candidate that goes with none of them.</source>
        <translation>Streiche beim Nachbarn jeden Kandidaten, der zu keinem davon passt.</translation>
    </message>
    <message>
        <source>Every step up a thermometer adds at least 1.</source>
        <translation>Mit jedem Schritt auf einem Thermometer kommt mindestens 1 dazu.</translation>
    </message>
    <message>
        <source>When all marks are given, digits that would have a mark cannot stand at an edge without one.</source>
        <translation>Sind alle Zeichen angegeben, können Ziffern, die ein Zeichen bekämen, nicht an einer Kante ohne Zeichen stehen.</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to its circle. They may repeat where they do not see each other.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis. Wo sie einander nicht sehen, dürfen sie sich wiederholen.</translation>
    </message>
    <message>
        <source>In a Samurai, look for a line of one grid that can have a digit only in the box which it shares with another.</source>
        <translation>Suche im Samurai eine Linie eines Gitters, in der eine Ziffer nur in den Block passt, den es mit einem anderen Gitter gemeinsam hat.</translation>
    </message>
    <message>
        <source>Follow the line into the other grid, and remove the digit there.</source>
        <translation>Folge der Linie ins andere Gitter und streiche die Ziffer dort.</translation>
    </message>
    <message>
        <source>The shared cells belong to both lines, and each line has the digit only once.</source>
        <translation>Die gemeinsamen Felder gehören zu beiden Linien, und jede hat die Ziffer nur einmal.</translation>
    </message>
    <message>
        <source>When you are stuck in one grid, see what its neighbour knows about their box.</source>
        <translation>Steckst du in einem Gitter fest, schau, was das Nachbargitter über den gemeinsamen Block weiß.</translation>
    </message>
    <message>
        <source>Look for a house in which a digit has few places, and for a cell that sees them all: along a diagonal, within a shaded region, or by a chess move.</source>
        <translation>Suche eine Einheit, in der eine Ziffer wenige Plätze hat, und ein Feld, das sie alle sieht: über eine Diagonale, in einem getönten Gebiet oder durch einen Schachzug.</translation>
    </message>
    <message>
        <source>Remove the digit from that cell.</source>
        <translation>Streiche die Ziffer in diesem Feld.</translation>
    </message>
    <message>
        <source>If the cell had the digit, the house would have no place left for it.</source>
        <translation>Stünde die Ziffer dort, hätte sie in der Einheit keinen Platz mehr.</translation>
    </message>
    <message>
        <source>With two places on a diagonal, look where the row of one meets the column of the other.</source>
        <translation>Bei zwei Plätzen auf einer Diagonale schau dorthin, wo die Zeile des einen die Spalte des anderen trifft.</translation>
    </message>
    <message>
        <source>Look for a cell with a grey circle or a grey square.</source>
        <translation>Suche ein Feld mit einem grauen Kreis oder einem grauen Quadrat.</translation>
    </message>
    <message>
        <source>Keep only the odd digits in a circle, and only the even ones in a square.</source>
        <translation>Behalte im Kreis nur die ungeraden Ziffern und im Quadrat nur die geraden.</translation>
    </message>
    <message>
        <source>That is just what the two shapes mean.</source>
        <translation>Genau das bedeuten die beiden Formen.</translation>
    </message>
    <message>
        <source>A 9×9 has only four even digits, so squares are settled sooner.</source>
        <translation>Im 9×9 gibt es nur vier gerade Ziffern, also sind Quadrate schneller entschieden.</translation>
    </message>
    <message>
        <source>Look for a placed digit with a sign, a dot or a letter on one of its edges.</source>
        <translation>Suche eine gesetzte Ziffer mit einem Vergleichszeichen, Punkt oder Buchstaben an einer Kante.</translation>
    </message>
    <message>
        <source>In the cell across the mark, keep only the digits that go with it.</source>
        <translation>Behalte im Feld jenseits des Zeichens nur die Ziffern, die dazu passen.</translation>
    </message>
    <message>
        <source>A mark ties two cells together, and you know one of them.</source>
        <translation>Ein Zeichen verbindet zwei Felder, und eines davon kennst du.</translation>
    </message>
    <message>
        <source>After each digit you place, glance at its four edges.</source>
        <translation>Wirf nach jeder gesetzten Ziffer einen Blick auf ihre vier Kanten.</translation>
    </message>
    <message>
        <source>Look for two empty cells with a mark between them, and go through the candidates of one.</source>
        <translation>Suche zwei leere Felder mit einem Zeichen dazwischen, und geh die Kandidaten des einen durch.</translation>
    </message>
    <message>
        <source>Whichever candidate is the true one, the neighbour must go with it.</source>
        <translation>Welcher Kandidat auch stimmt, der Nachbar muss dazu passen.</translation>
    </message>
    <message>
        <source>In a 9×9, a black dot never has a 5, 7 or 9 beside it, a V nothing above 4, and an X no 5.</source>
        <translation>Im 9×9 steht an einem schwarzen Punkt nie 5, 7 oder 9, an einem V nichts über 4 und an einem X keine 5.</translation>
    </message>
    <message>
        <source>Where all marks are given, look for a placed digit with an edge that has none.</source>
        <translation>Wenn alle Zeichen angegeben sind, suche eine gesetzte Ziffer mit einer Kante, an der keines steht.</translation>
    </message>
    <message>
        <source>Remove from that neighbour the digits that would have made a mark.</source>
        <translation>Streiche bei diesem Nachbarn die Ziffern, die ein Zeichen ergeben hätten.</translation>
    </message>
    <message>
        <source>Bare edges are easy to overlook, and there are many more of them than marks.</source>
        <translation>Leere Kanten übersieht man leicht, dabei gibt es viel mehr davon als Zeichen.</translation>
    </message>
    <message>
        <source>Where all marks are given, look for a cell with two or three candidates and an edge that has no mark.</source>
        <translation>Wenn alle Zeichen angegeben sind, suche ein Feld mit zwei oder drei Kandidaten und einer Kante ohne Zeichen.</translation>
    </message>
    <message>
        <source>Beside a cell that is 4 or 6, a 5 needs a white dot either way.</source>
        <translation>Neben einem Feld mit 4 oder 6 braucht eine 5 so oder so einen weißen Punkt.</translation>
    </message>
    <message>
        <source>Count the steps from a cell to the two ends of its thermometer, or to a digit that stands on it.</source>
        <translation>Zähle die Schritte von einem Feld bis zu den Enden seines Thermometers oder bis zu einer Ziffer darauf.</translation>
    </message>
    <message>
        <source>Remove the candidates that leave too little room below or above.</source>
        <translation>Streiche die Kandidaten, die darunter oder darüber zu wenig Platz lassen.</translation>
    </message>
    <message>
        <source>Begin with the longest thermometer: it leaves each cell the least choice.</source>
        <translation>Beginne mit dem längsten Thermometer: Es lässt jedem Feld die geringste Auswahl.</translation>
    </message>
    <message>
        <source>Look for a cell on a thermometer that has lost its smallest or its largest candidates.</source>
        <translation>Suche auf einem Thermometer ein Feld, das seine kleinsten oder größten Kandidaten verloren hat.</translation>
    </message>
    <message>
        <source>Count on from its least candidate towards the tip, or back from its greatest towards the bulb.</source>
        <translation>Zähle von seinem kleinsten Kandidaten zur Spitze hin weiter oder von seinem größten zur Kugel hin zurück.</translation>
    </message>
    <message>
        <source>Whenever a cell loses a candidate at either end, go along its thermometer again.</source>
        <translation>Verliert ein Feld seinen kleinsten oder größten Kandidaten, geh sein Thermometer noch einmal ab.</translation>
    </message>
    <message>
        <source>Look for an arrow with just one empty cell, in its circle or along its shaft.</source>
        <translation>Suche einen Pfeil mit nur einem leeren Feld, im Kreis oder auf dem Schaft.</translation>
    </message>
    <message>
        <source>Enter the digit that makes the sum right.</source>
        <translation>Trage die Ziffer ein, mit der die Summe stimmt.</translation>
    </message>
    <message>
        <source>The cell with the arrow&apos;s head counts too.</source>
        <translation>Das Feld mit der Pfeilspitze zählt mit.</translation>
    </message>
    <message>
        <source>Add up the least that the cells along an arrow can hold, and then the most.</source>
        <translation>Rechne aus, wie viel die Felder auf einem Pfeil zusammen mindestens ergeben und wie viel höchstens.</translation>
    </message>
    <message>
        <source>Keep the circle within that range. The other way round, the circle limits what is left for each cell.</source>
        <translation>Der Kreis muss in dieser Spanne liegen. Umgekehrt begrenzt der Kreis, was für jedes Feld bleibt.</translation>
    </message>
    <message>
        <source>Three cells that see each other make at least 1 + 2 + 3 = 6.</source>
        <translation>Drei Felder, die einander sehen, ergeben mindestens 1 + 2 + 3 = 6.</translation>
    </message>
    <message>
        <source>List the ways to make an arrow&apos;s sum from the candidates of its cells.</source>
        <translation>Zähle auf, wie sich die Summe eines Pfeils aus den Kandidaten seiner Felder bilden lässt.</translation>
    </message>
    <message>
        <source>Go through the candidates of the circle one by one.</source>
        <translation>Geh die Kandidaten des Kreises einzeln durch.</translation>
    </message>
    <message>
        <source>Look for a digit that is in every way to fill a marked pair, a thermometer or an arrow.</source>
        <translation>Suche eine Ziffer, die in jeder möglichen Belegung eines Paares mit Zeichen, eines Thermometers oder eines Pfeils vorkommt.</translation>
    </message>
    <message>
        <source>Remove it from every cell that sees all its places there.</source>
        <translation>Streiche sie in jedem Feld, das alle ihre Plätze dort sieht.</translation>
    </message>
    <message>
        <source>The digit is in one of those places, whichever way is the true one.</source>
        <translation>Die Ziffer steht an einem dieser Plätze, egal, welche Belegung die richtige ist.</translation>
    </message>
    <message>
        <source>A black dot with only 2, 4 and 8 left always has the 4.</source>
        <translation>An einem schwarzen Punkt mit nur noch 2, 4 und 8 ist die 4 immer dabei.</translation>
    </message>
    <message>
        <source>Long, thin regions run along rows and columns. A digit in such a line rules out most of the region.</source>
        <translation>Lange, schmale Gebiete laufen an Zeilen und Spalten entlang. Eine Ziffer in so einer Linie sperrt fast das ganze Gebiet.</translation>
    </message>
    <message>
        <source>Begin with the cages whose sums are very small or very large, then add up the cages of whole rows, columns and boxes.</source>
        <translation>Beginne mit Käfigen mit sehr kleiner oder sehr großer Summe, und addiere dann die Käfige ganzer Zeilen, Spalten und Blöcke.</translation>
    </message>
    <message>
        <source>Scan the diagonals like two more rows. The middle box has five cells on them, and sees the most.</source>
        <translation>Prüfe die Diagonalen wie zwei weitere Zeilen. Der mittlere Block hat fünf Felder darauf und sieht am meisten.</translation>
    </message>
    <message>
        <source>Scan the four windows like boxes. Each reaches into four boxes, and carries their digits across.</source>
        <translation>Prüfe die vier Fenster wie Blöcke. Jedes reicht in vier Blöcke und trägt deren Ziffern hinüber.</translation>
    </message>
    <message>
        <source>Solve one grid as far as it goes, then carry the shared box into the next. A row ends at the edge of its own grid.</source>
        <translation>Löse ein Gitter, so weit es geht, und nimm dann den gemeinsamen Block mit ins nächste. Eine Zeile endet am Rand ihres Gitters.</translation>
    </message>
    <message>
        <source>When you look for the place of an even digit, the circles are all blocked, and for an odd one the squares.</source>
        <translation>Suchst du den Platz einer geraden Ziffer, sind alle Kreise gesperrt, bei einer ungeraden alle Quadrate.</translation>
    </message>
    <message>
        <source>Look for the smallest and the largest digit of each box: no sign can open towards the one, or point at the other.</source>
        <translation>Suche die kleinste und die größte Ziffer jedes Blocks: Zur einen öffnet sich kein Zeichen, auf die andere zeigt keines.</translation>
    </message>
    <message>
        <source>Cells in line with dots between them count up or down. And mind the edges that have no dot.</source>
        <translation>Felder in einer Reihe mit Punkten dazwischen zählen auf- oder abwärts. Und achte auf die Kanten ohne Punkt.</translation>
    </message>
    <message>
        <source>Begin with the black dots, which allow few digits. Between a 1 and a 2, either dot may stand.</source>
        <translation>Beginne mit den schwarzen Punkten, die nur wenige Ziffern erlauben. Zwischen 1 und 2 kann jeder der beiden Punkte stehen.</translation>
    </message>
    <message>
        <source>A V is 1 and 4, or 2 and 3. Two of them in one box use up all four digits.</source>
        <translation>Ein V ist 1 und 4 oder 2 und 3. Zwei davon in einem Block verbrauchen alle vier Ziffern.</translation>
    </message>
    <message>
        <source>Only a bulb can hold the 1, and only a tip the largest digit. The steps may be greater than 1.</source>
        <translation>Die 1 passt nur in die Kugel und die größte Ziffer nur in die Spitze. Die Schritte dürfen größer als 1 sein.</translation>
    </message>
    <message>
        <source>Large digits go in the circles, and seldom along the arrows. Begin with the longest.</source>
        <translation>Große Ziffern gehören in die Kreise und selten auf die Pfeile. Beginne mit dem längsten.</translation>
    </message>
    <message>
        <source>A knight moves two cells in one direction, and one to the side. Select a cell, and all that it sees is shaded.</source>
        <translation>Ein Springer zieht zwei Felder geradeaus und eines zur Seite. Wähle ein Feld, und alles, was es sieht, wird schattiert.</translation>
    </message>
    <message>
        <source>The rule matters where boxes meet: a digit at the edge of its box reaches into the next.</source>
        <translation>Die Regel zählt dort, wo Blöcke aneinanderstoßen: Eine Ziffer am Rand ihres Blocks wirkt in den nächsten hinein.</translation>
    </message>
    <message>
        <source>Cells that are shaded alike belong together, even where they do not touch.</source>
        <translation>Gleich getönte Felder gehören zusammen, auch wenn sie sich nicht berühren.</translation>
    </message>
    <message>
        <source>Take one digit, and see in which boxes the rows and columns leave it only one cell.</source>
        <translation>Nimm eine Ziffer und schau, in welchen Blöcken ihr die Zeilen und Spalten nur ein Feld lassen.</translation>
    </message>
    <message>
        <source>A sign between two cells points at the smaller digit.</source>
        <translation>Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by 1.</source>
        <translation>Ziffern an einem weißen Punkt unterscheiden sich um 1.</translation>
    </message>
    <message>
        <source>At a black dot, one digit is twice the other.</source>
        <translation>An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.</translation>
    </message>
    <message>
        <source>Digits with a V between them add up to 5.</source>
        <translation>Ziffern an einem V ergeben zusammen 5.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10.</source>
        <translation>Ziffern an einem X ergeben zusammen 10.</translation>
    </message>
    <message>
        <source>Neighbours without a dot do not differ by 1, and neither is twice the other.</source>
        <translation>Nachbarn ohne Punkt unterscheiden sich nicht um 1, und keiner ist das Doppelte des anderen.</translation>
    </message>
    <message>
        <source>Neighbours without a letter add up to neither 5 nor 10.</source>
        <translation>Nachbarn ohne Buchstaben ergeben weder 5 noch 10.</translation>
    </message>
    <message>
        <source>Neighbours without a letter do not add up to %1.</source>
        <extracomment>The total 5 or 10.</extracomment>
        <translation>Nachbarn ohne Buchstaben ergeben nicht %1.</translation>
    </message>
    <message>
        <source>Neighbours without a dot do not differ by 1.</source>
        <translation>Nachbarn ohne Punkt unterscheiden sich nicht um 1.</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is twice the other.</source>
        <translation>Von Nachbarn ohne Punkt ist keiner das Doppelte des anderen.</translation>
    </message>
    <message>
        <source>Cells that are a knight&apos;s move apart hold different digits.</source>
        <translation>Felder, die einen Springerzug auseinanderliegen, haben verschiedene Ziffern.</translation>
    </message>
    <message>
        <source>Cells that touch, even at a corner, hold different digits.</source>
        <translation>Felder, die sich berühren, auch über Eck, haben verschiedene Ziffern.</translation>
    </message>
    <message>
        <source>Each of the five grids is a Sudoku of its own, and the four boxes where they overlap count for both.</source>
        <translation>Jedes der fünf Gitter ist ein Sudoku für sich, und die vier Blöcke, in denen sie sich überlappen, zählen für beide.</translation>
    </message>
    <message>
        <source>the sign between %1</source>
        <extracomment>Two cells. This and the other names of marks may list further forms, as “row %1” may.</extracomment>
        <translation>das Zeichen zwischen %1|acc=das Zeichen zwischen %1</translation>
    </message>
    <message>
        <source>the white dot between %1</source>
        <extracomment>Two cells.</extracomment>
        <translation>der weiße Punkt zwischen %1|acc=den weißen Punkt zwischen %1</translation>
    </message>
    <message>
        <source>the black dot between %1</source>
        <extracomment>Two cells.</extracomment>
        <translation>der schwarze Punkt zwischen %1|acc=den schwarzen Punkt zwischen %1</translation>
    </message>
    <message>
        <source>the V between %1</source>
        <extracomment>Two cells.</extracomment>
        <translation>das V zwischen %1</translation>
    </message>
    <message>
        <source>the X between %1</source>
        <extracomment>Two cells.</extracomment>
        <translation>das X zwischen %1</translation>
    </message>
    <message>
        <source>There are too few digits for %1.</source>
        <extracomment>A thermometer.</extracomment>
        <translation>Für %1{acc} gibt es zu wenige Ziffern.</translation>
    </message>
    <message>
        <source>The digits must rise at every step along %1. With what stands in %2, they cannot.</source>
        <extracomment>A thermometer %1, cells %2.</extracomment>
        <translation>Sieh dir %1{acc} an: Seine Ziffern müssen mit jedem Schritt steigen. Mit dem, was in %2 steht, geht das nicht.</translation>
    </message>
    <message>
        <source>less than %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>kleiner als %1</translation>
    </message>
    <message>
        <source>greater than %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>größer als %1</translation>
    </message>
    <message>
        <source>In a cage without a number, the digits only have to differ.</source>
        <translation>In einem Käfig ohne Zahl müssen die Ziffern nur verschieden sein.</translation>
    </message>
    <message>
        <source>Each shaded region gets every digit once, too.</source>
        <translation>Auch in jedes getönte Gebiet kommt jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Each marked diagonal gets every digit once, too.</source>
        <translation>Auch auf jede markierte Diagonale kommt jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>In einem grauen Kreis steht eine ungerade Ziffer.</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>In einem grauen Quadrat steht eine gerade Ziffer.</translation>
    </message>
    <message>
        <source>Along a thermometer, the digits rise from the bulb.</source>
        <translation>Auf einem Thermometer steigen die Ziffern von der Kugel an.</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the one in its circle.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die in seinem Kreis.</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number that its oval spells.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Oval.</translation>
    </message>
    <message>
        <source>An edge without a mark says nothing.</source>
        <translation>Eine Kante ohne Zeichen sagt nichts aus.</translation>
    </message>
    <message>
        <source>Each puzzle says whether all its marks are given.</source>
        <translation>Jedes Rätsel sagt, ob alle seine Zeichen angegeben sind.</translation>
    </message>
    <message>
        <source>the shape of the regions</source>
        <translation>die Form der Gebiete</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>der Käfig bei %1|acc=den Käfig bei %1</translation>
    </message>
    <message>
        <source>the shaded region at %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>das getönte Gebiet bei %1</translation>
    </message>
    <message>
        <source>the diagonal %1</source>
        <extracomment>An arrow that shows which of the two it is.</extracomment>
        <translation>die Diagonale %1</translation>
    </message>
    <message>
        <source>the anti-knight rule</source>
        <translation>die Anti-Springer-Regel</translation>
    </message>
    <message>
        <source>the anti-king rule</source>
        <translation>die Anti-König-Regel</translation>
    </message>
    <message>
        <source>the grey circle in %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>der graue Kreis in %1|acc=den grauen Kreis in %1</translation>
    </message>
    <message>
        <source>the grey square in %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>das graue Quadrat in %1</translation>
    </message>
    <message>
        <source>the rule that all marks are given</source>
        <translation>die Regel „Alle Zeichen sind angegeben“</translation>
    </message>
    <message>
        <source>the lack of a dot between %1</source>
        <extracomment>Two cells.</extracomment>
        <translation>das Fehlen eines Punkts zwischen %1</translation>
    </message>
    <message>
        <source>the lack of a letter between %1</source>
        <extracomment>Two cells.</extracomment>
        <translation>das Fehlen eines Buchstabens zwischen %1</translation>
    </message>
    <message>
        <source>the thermometer from %1</source>
        <extracomment>The cell of its bulb.</extracomment>
        <translation>das Thermometer ab %1</translation>
    </message>
    <message>
        <source>the arrow from %1</source>
        <extracomment>The cell of its circle.</extracomment>
        <translation>der Pfeil ab %1|acc=den Pfeil ab %1</translation>
    </message>
    <message>
        <source>The sign says that %1 is less than %2.</source>
        <extracomment>Two cells.</extracomment>
        <translation>Das Zeichen sagt, dass %1 kleiner ist als %2.</translation>
    </message>
    <message>
        <source>cage without a sum in %1</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Käfig ohne Summe in %1</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>thermometer rising through %1</source>
        <extracomment>Cells %1, from the bulb on.</extracomment>
        <translation>Thermometer, steigend über %1</translation>
    </message>
    <message>
        <source>arrow with its circle in %1 and its shaft in %2</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>Pfeil mit Kreis in %1 und Schaft in %2</translation>
    </message>
    <message>
        <source>With the %1 in %2, no digit is left for %3.</source>
        <extracomment>Digit %1, cell %2, cell %3.</extracomment>
        <translation>Mit der %1 in %2 bleibt für %3 keine Ziffer.</translation>
    </message>
    <message>
        <source>But %1 hold %2 and %3.</source>
        <extracomment>Cells %1, two digits %2 and %3.</extracomment>
        <translation>In %1 stehen aber %2 und %3.</translation>
    </message>
    <message>
        <source>But the %1 stands in %2.</source>
        <extracomment>Digit %1, cells %2.</extracomment>
        <translation>Die %1 steht aber in %2.</translation>
    </message>
    <message>
        <source>The grey circle in %1 needs an odd digit, but the %2 is even.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Der graue Kreis in %1 verlangt eine ungerade Ziffer, aber die %2 ist gerade.</translation>
    </message>
    <message>
        <source>The grey square in %1 needs an even digit, but the %2 is odd.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Das graue Quadrat in %1 verlangt eine gerade Ziffer, aber die %2 ist ungerade.</translation>
    </message>
    <message>
        <source>The digits along %1 cannot add up to its circle.</source>
        <extracomment>An arrow.</extracomment>
        <translation>Sieh dir %1{acc} an: Seine Ziffern können die Zahl im Kreis nicht ergeben.</translation>
    </message>
    <message>
        <source>%1 sees %2 on the diagonal.</source>
        <extracomment>Cell %1, cells %2.</extracomment>
        <translation>%1 sieht %2 auf der Diagonale.</translation>
    </message>
    <message>
        <source>%1 sees %2: they are in one shaded region.</source>
        <extracomment>Cell %1, cells %2.</extracomment>
        <translation>%1 sieht %2: Sie liegen im selben getönten Gebiet.</translation>
    </message>
    <message>
        <source>%1 sees %2: they are a knight&apos;s move apart.</source>
        <extracomment>Cell %1, cells %2.</extracomment>
        <translation>%1 sieht %2: Sie liegen einen Springerzug auseinander.</translation>
    </message>
    <message>
        <source>%1 sees %2: they touch at a corner.</source>
        <extracomment>Cell %1, cells %2.</extracomment>
        <translation>%1 sieht %2: Sie berühren sich über Eck.</translation>
    </message>
    <message>
        <source>%1 sees %2: they are in one cage.</source>
        <extracomment>Cell %1, cells %2.</extracomment>
        <translation>%1 sieht %2: Sie liegen im selben Käfig.</translation>
    </message>
    <message>
        <source>Mind %1.</source>
        <extracomment>A mark or a line, with where it is.</extracomment>
        <translation>Beachte %1{acc}.</translation>
    </message>
    <message>
        <source>With the candidates that are left, %1 can only have %2.</source>
        <extracomment>A mark or a line %1, its fillings with “or” %2.</extracomment>
        <translation>Mit den verbliebenen Kandidaten erlaubt %1 nur %2.</translation>
    </message>
    <message>
        <source>second</source>
        <extracomment>The place of a cell on a thermometer, counted from the bulb.</extracomment>
        <translation>zweiter</translation>
    </message>
    <message>
        <source>third</source>
        <translation>dritter</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>vierter</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>fünfter</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>sechster</translation>
    </message>
    <message>
        <source>seventh</source>
        <translation>siebter</translation>
    </message>
    <message>
        <source>eighth</source>
        <translation>achter</translation>
    </message>
    <message>
        <source>ninth</source>
        <translation>neunter</translation>
    </message>
    <message>
        <source>%1 is in place %2 on its thermometer, so it is at least %3.</source>
        <extracomment>Cell %1, number %2, digit %3.</extracomment>
        <translation>%1 steht an Stelle %2 seines Thermometers und ist daher mindestens %3.</translation>
    </message>
    <message>
        <source>%1 is %2 on its thermometer, so it is at least %3.</source>
        <extracomment>Cell %1, a word such as “third” %2, digit %3.</extracomment>
        <translation>%1 steht an %2 Stelle seines Thermometers und ist daher mindestens %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) above it on its thermometer, so it is at most %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>
            <numerusform>Über %1 liegt auf dem Thermometer noch %n Feld, also ist es höchstens %2.</numerusform>
            <numerusform>Über %1 liegen auf dem Thermometer noch %n Felder, also ist es höchstens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at least %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>%1 ist mindestens %2.</translation>
    </message>
    <message>
        <source>%1 is at most %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>%1 ist höchstens %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n step(s) further up the thermometer, so it is at least %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>
            <numerusform>%1 liegt auf dem Thermometer %n Schritt weiter oben und ist daher mindestens %2.</numerusform>
            <numerusform>%1 liegt auf dem Thermometer %n Schritte weiter oben und ist daher mindestens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n step(s) further down the thermometer, so it is at most %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>
            <numerusform>%1 liegt auf dem Thermometer %n Schritt weiter unten und ist daher höchstens %2.</numerusform>
            <numerusform>%1 liegt auf dem Thermometer %n Schritte weiter unten und ist daher höchstens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 the arrow already has %2.</source>
        <extracomment>Cells %1, a sum %2.</extracomment>
        <translation>In %1 hat der Pfeil schon %2.</translation>
    </message>
    <message>
        <source>The least that the arrow can have in %1 is %2.</source>
        <extracomment>Cells %1, a sum such as 1 + 2 = 3 as %2.</extracomment>
        <translation>In %1 hat der Pfeil mindestens %2.</translation>
    </message>
    <message>
        <source>The most that the arrow can have in %1 is %2.</source>
        <extracomment>Cells %1, a sum such as 8 + 9 = 17 as %2.</extracomment>
        <translation>In %1 hat der Pfeil höchstens %2.</translation>
    </message>
    <message>
        <source>So its circle in %1 is at least %2.</source>
        <extracomment>Cells %1, number %2.</extracomment>
        <translation>Also ist sein Kreis in %1 mindestens %2.</translation>
    </message>
    <message>
        <source>So its circle in %1 is at most %2.</source>
        <extracomment>Cells %1, number %2.</extracomment>
        <translation>Also ist sein Kreis in %1 höchstens %2.</translation>
    </message>
    <message>
        <source>The circle in %1 is at most %2.</source>
        <extracomment>Cells %1, number %2.</extracomment>
        <translation>Der Kreis in %1 ist höchstens %2.</translation>
    </message>
    <message>
        <source>The circle in %1 is at least %2.</source>
        <extracomment>Cells %1, number %2.</extracomment>
        <translation>Der Kreis in %1 ist mindestens %2.</translation>
    </message>
    <message>
        <source>The circle in %1 is %2.</source>
        <extracomment>Cells %1, number %2.</extracomment>
        <translation>Der Kreis in %1 ist %2.</translation>
    </message>
    <message>
        <source>So %1 is at most %2.</source>
        <extracomment>Cell %1, a difference such as 9 − 3 = 6 as %2.</extracomment>
        <translation>Also ist %1 höchstens %2.</translation>
    </message>
    <message>
        <source>So %1 is at least %2.</source>
        <extracomment>Cell %1, a difference such as 9 − 3 = 6 as %2.</extracomment>
        <translation>Also ist %1 mindestens %2.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to the circle in %2.</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>Die Ziffern in %1 ergeben zusammen die Zahl im Kreis (%2).</translation>
    </message>
    <message>
        <source>With the %1 in %2, the candidates of the other cells cannot make that come out.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Mit der %1 in %2 geht das mit den Kandidaten der anderen Felder nicht auf.</translation>
    </message>
    <message>
        <source>The same goes for the other marked candidates.</source>
        <translation>Dasselbe gilt für die anderen markierten Kandidaten.</translation>
    </message>
    <message>
        <source>Only the %1 in %2 makes that come out: %3.</source>
        <extracomment>Digit %1, cell %2, a sum such as 2 + 5 = 7 as %3.</extracomment>
        <translation>Nur mit der %1 in %2 geht das auf: %3.</translation>
    </message>
    <message>
        <source>Look at the thermometers in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die Thermometer in %1{dat} an.</translation>
    </message>
    <message>
        <source>How small and how large can %1 be, so that its thermometer keeps rising?</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Wie klein und wie groß kann %1 sein, damit sein Thermometer immer weiter steigt?</translation>
    </message>
    <message>
        <source>Look at the arrows in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die Pfeile in %1{dat} an.</translation>
    </message>
    <message>
        <source>What can go in %1, so that %2 adds up?</source>
        <extracomment>Cells %1, an arrow %2.</extracomment>
        <translation>Was passt in %1, damit %2 aufgeht?</translation>
    </message>
    <message>
        <source>Look at the marks in and around %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die Zeichen in und um %1 an.</translation>
    </message>
    <message>
        <source>Look at the grey lines in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die grauen Linien in %1{dat} an.</translation>
    </message>
    <message>
        <source>Which digit can %1 not do without?</source>
        <extracomment>A mark or a line.</extracomment>
        <translation>Ohne welche Ziffer kommt %1 nicht aus?</translation>
    </message>
    <message>
        <source>Each of those has the %1.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Die %1 ist jedes Mal dabei.</translation>
    </message>
    <message>
        <source>Without the %1, the candidates that are left cannot satisfy %2.</source>
        <extracomment>Digit %1, a mark or a line %2.</extracomment>
        <translation>Ohne die %1 lässt sich %2 mit den verbliebenen Kandidaten nicht erfüllen.</translation>
    </message>
    <message>
        <source>%1 is %2, so across the white dot %3 is %4.</source>
        <extracomment>Cell %1, digits with “or” %2, cell %3, digits with “or” %4.</extracomment>
        <translation>%1 ist %2. Wegen des weißen Punkts ist %3 also %4.</translation>
    </message>
    <message>
        <source>%1 is %2, so across the black dot %3 is %4.</source>
        <extracomment>Cell %1, digits with “or” %2, cell %3, digits with “or” %4.</extracomment>
        <translation>%1 ist %2. Wegen des schwarzen Punkts ist %3 also %4.</translation>
    </message>
    <message>
        <source>%1 is %2, so across the V %3 is %4.</source>
        <extracomment>Cell %1, digits with “or” %2, cell %3, digits with “or” %4.</extracomment>
        <translation>%1 ist %2. Wegen des V ist %3 also %4.</translation>
    </message>
    <message>
        <source>%1 is %2, so across the X %3 is %4.</source>
        <extracomment>Cell %1, digits with “or” %2, cell %3, digits with “or” %4.</extracomment>
        <translation>%1 ist %2. Wegen des X ist %3 also %4.</translation>
    </message>
    <message>
        <source>%1 is %2, and the sign makes %3 greater: at least %4.</source>
        <extracomment>Cell %1, digit %2, cell %3, digit %4.</extracomment>
        <translation>%1 ist %2, und laut dem Zeichen ist %3 größer: mindestens %4.</translation>
    </message>
    <message>
        <source>%1 is %2, and the sign makes %3 smaller: at most %4.</source>
        <extracomment>Cell %1, digit %2, cell %3, digit %4.</extracomment>
        <translation>%1 ist %2, und laut dem Zeichen ist %3 kleiner: höchstens %4.</translation>
    </message>
    <message>
        <source>%1 is at least %2, and the sign makes %3 greater: at least %4.</source>
        <extracomment>Cell %1, digit %2, cell %3, digit %4.</extracomment>
        <translation>%1 ist mindestens %2, und laut dem Zeichen ist %3 größer: mindestens %4.</translation>
    </message>
    <message>
        <source>%1 is at most %2, and the sign makes %3 smaller: at most %4.</source>
        <extracomment>Cell %1, digit %2, cell %3, digit %4.</extracomment>
        <translation>%1 ist höchstens %2, und laut dem Zeichen ist %3 kleiner: höchstens %4.</translation>
    </message>
    <message>
        <source>%1 is %2, so %3 in %4 would need a mark, and there is none.</source>
        <extracomment>Cell %1, digit %2, digits with “or” %3, cells with “or” %4.</extracomment>
        <translation>%1 ist %2, also bräuchte %3 in %4 ein Zeichen, und dort ist keins.</translation>
    </message>
    <message>
        <source>%1 is %2. Whichever it is, %3 in %4 would repeat it or need a mark, and there is none.</source>
        <extracomment>Cell %1, digits with “or” %2 and %3, cells with “or” %4.</extracomment>
        <translation>%1 ist %2. In jedem Fall würde %3 in %4 die Ziffer wiederholen oder ein Zeichen brauchen, und dort ist keins.</translation>
    </message>
    <message>
        <source>Look at the grey cells in %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die grauen Felder in %1{dat} an.</translation>
    </message>
    <message>
        <source>Which digits does the grey shape in %1 allow?</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Welche Ziffern erlaubt die graue Form in %1?</translation>
    </message>
    <message>
        <source>%1 has a grey circle, so it is odd, and cannot be %2.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 hat einen grauen Kreis, ist also ungerade und kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>%1 has a grey square, so it is even, and cannot be %2.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 hat ein graues Quadrat, ist also gerade und kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>Look at the edges without a mark in and around %1.</source>
        <extracomment>House %1.</extracomment>
        <translation>Schau dir die Kanten ohne Zeichen in und um %1 an.</translation>
    </message>
    <message>
        <source>Start from %1. What does that leave for %2?</source>
        <extracomment>Cell %1, cells %2.</extracomment>
        <translation>Geh von %1 aus. Was bleibt dann für %2?</translation>
    </message>
    <message>
        <source>Then %1 rules out %2.</source>
        <extracomment>A mark or a line %1, a list of “digits in cell” %2.</extracomment>
        <translation>Dann schließt %1 Folgendes aus: %2.</translation>
    </message>
    <message>
        <source>Two grids share this box, so the digits of both count.</source>
        <translation>Zwei Gitter teilen sich diesen Block, also zählen die Ziffern aus beiden.</translation>
    </message>
    <message>
        <source>Whichever of them takes the %1, it is seen from %2.</source>
        <extracomment>Digit %1, cells %2.</extracomment>
        <translation>Welches davon die %1 auch bekommt, sie ist von %2 aus zu sehen.</translation>
    </message>
    <message>
        <source>That is inside a box which two grids share, so it counts in both.</source>
        <translation>Das ist in einem Block, den sich zwei Gitter teilen, und zählt daher in beiden.</translation>
    </message>
    <message>
        <source>Nonet does not make puzzles of the kind %1, though you can enter one.</source>
        <extracomment>A kind, such as “Thermo 16×16”.</extracomment>
        <translation>Rätsel der Art %1 erzeugt Nonet nicht; du kannst aber eines eingeben.</translation>
    </message>
    <message>
        <source>%1 is not offered at the level %2. Its highest level is %3.</source>
        <extracomment>A kind %1, such as “Classic 6×6”, level %2, level %3.</extracomment>
        <translation>%1 gibt es nicht in der Stufe %2. Die höchste Stufe ist %3.</translation>
    </message>
    <message>
        <source>Row %1 has a digit in column %2, where a Samurai has no cell.</source>
        <extracomment>Numbers %1 and %2.</extracomment>
        <translation>Zeile %1 hat eine Ziffer in Spalte %2, wo ein Samurai kein Feld hat.</translation>
    </message>
    <message numerus="yes">
        <source>This board can have at most %n extra regions and diagonals.</source>
        <translation>
            <numerusform>Dieses Gitter kann höchstens %n Extragebiet oder Diagonale haben.</numerusform>
            <numerusform>Dieses Gitter kann höchstens %n Extragebiete und Diagonalen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid of text holds classic puzzles only. Use JSON or a link.</source>
        <translation>Ein Textgitter fasst nur klassische Rätsel. Nimm JSON oder einen Link.</translation>
    </message>
    <message>
        <source>A pencilmark grid holds boards of 4×4, 6×6 and 9×9 only. Use JSON.</source>
        <translation>Ein Kandidatengitter fasst nur 4×4, 6×6 und 9×9. Nimm JSON.</translation>
    </message>
    <message>
        <source>This board has a 0 as well as other blanks and the highest digit, so it is not clear what the 0 means.</source>
        <translation>Dieses Gitter enthält eine 0, dazu andere Zeichen für leere Felder und die höchste Ziffer; daher ist unklar, was die 0 bedeutet.</translation>
    </message>
    <message>
        <source>No puzzle was found. A puzzle is a square of cells, such as 9 rows of 9, with 0 or a dot for an empty one.</source>
        <translation>Kein Rätsel gefunden. Ein Rätsel ist ein Quadrat aus Feldern, etwa 9 Zeilen zu je 9, mit 0 oder einem Punkt für ein leeres.</translation>
    </message>
    <message>
        <source>A rule “%1” has a cell outside the board.</source>
        <extracomment>The kind of a rule in a file, which is not translated.</extracomment>
        <translation>Eine Regel „%1“ hat ein Feld außerhalb des Gitters.</translation>
    </message>
    <message numerus="yes">
        <source>A rule “%1” has %n cell(s), expected %2.</source>
        <extracomment>The kind of a rule in a file %1, and how many cells it can have, such as 2–9, as %2.</extracomment>
        <translation>
            <numerusform>Eine Regel „%1“ hat %n Feld, erwartet: %2.</numerusform>
            <numerusform>Eine Regel „%1“ hat %n Felder, erwartet: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule “%1” at %2 names a cell twice.</source>
        <extracomment>The kind of a rule in a file %1, cell %2.</extracomment>
        <translation>Die Regel „%1“ bei %2 nennt ein Feld zweimal.</translation>
    </message>
    <message>
        <source>The rule “%1” needs two cells that share an edge, and %2 do not.</source>
        <extracomment>The kind of a rule in a file %1, two cells %2.</extracomment>
        <translation>Die Regel „%1“ braucht zwei Felder mit gemeinsamer Kante, und %2 haben keine.</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle can have at most %n marks and lines.</source>
        <translation>
            <numerusform>Ein Rätsel kann höchstens %n Zeichen oder Linie haben.</numerusform>
            <numerusform>Ein Rätsel kann höchstens %n Zeichen und Linien haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Samurai</source>
        <translation>Samurai</translation>
    </message>
    <message>
        <source>Odd-Even</source>
        <translation>Gerade-Ungerade</translation>
    </message>
    <message>
        <source>Greater Than</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>Consecutive</source>
        <translation>Nachbarzahlen</translation>
    </message>
    <message>
        <source>Kropki</source>
        <translation>Kropki</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Thermo</source>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Anti-Knight</source>
        <translation>Anti-Springer</translation>
    </message>
    <message>
        <source>Anti-King</source>
        <translation>Anti-König</translation>
    </message>
    <message>
        <source>Extra Regions</source>
        <translation>Extragebiete</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>grid</comment>
        <extracomment>Houses %1, such as “row 3”, and a grid of a Samurai %2.</extracomment>
        <translation>%1 %2{in}</translation>
    </message>
    <message>
        <source>window %1</source>
        <extracomment>Number %1 of the shaded squares of a windoku. It may list further forms, as “row %1” may.</extracomment>
        <translation>Fenster %1</translation>
    </message>
    <message>
        <source>top left</source>
        <extracomment>Where a grid lies in a Samurai.</extracomment>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>the %1 grid</source>
        <extracomment>A grid of a Samurai, such as “top left”. It may list further forms, as “row %1” may.</extracomment>
        <translation>das Gitter %1|in=im Gitter %1|dat=dem Gitter %1</translation>
    </message>
    <message>
        <source>Select a cage&apos;s cells by dragging or with Shift and the arrows, then type its sum, or 0 if it has none. Enter moves on.</source>
        <translation>Wähle die Felder eines Käfigs durch Ziehen oder mit Umschalt- und Pfeiltasten, und tippe dann seine Summe, oder 0, wenn er keine hat. Weiter geht es mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>Click the edge between two cells to change its mark, or select both and press Enter. A right click removes it.</source>
        <translation>Klicke auf die Kante zwischen zwei Feldern, um ihr Zeichen zu wechseln, oder wähle beide und drücke die Eingabetaste. Ein Rechtsklick entfernt es.</translation>
    </message>
    <message>
        <source>Click a cell, or press Enter: once for odd, twice for even.</source>
        <translation>Klicke auf ein Feld oder drücke die Eingabetaste: einmal für ungerade, zweimal für gerade.</translation>
    </message>
    <message>
        <source>Drag from the circle to the head of the arrow.</source>
        <translation>Ziehe vom Kreis bis zur Pfeilspitze.</translation>
    </message>
    <message>
        <source>Drag from the bulb to the tip.</source>
        <translation>Ziehe von der Kugel bis zur Spitze.</translation>
    </message>
    <message>
        <source>A right click removes it. Without a mouse, steer with the keypad and press Enter.</source>
        <translation>Ein Rechtsklick entfernt die Linie. Ohne Maus lenkst du mit dem Ziffernblock und drückst die Eingabetaste.</translation>
    </message>
    <message>
        <source>One grid follows another, and the shared boxes come twice.</source>
        <translation>Ein Gitter folgt aufs andere, und die gemeinsamen Blöcke kommen zweimal.</translation>
    </message>
    <message>
        <source>After a 1 that stands alone, press Space.</source>
        <translation>Drücke nach einer einzelnen 1 die Leertaste.</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>Tools of the entry grid. Space is short.</extracomment>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Odd, even</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Thermos</source>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>lines on a board</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>All dots are given</source>
        <translation>Alle Punkte sind angegeben</translation>
    </message>
    <message>
        <source>All X and V are given</source>
        <translation>Alle X und V sind angegeben</translation>
    </message>
    <message>
        <source>The circle has two cells</source>
        <translation>Der Kreis hat zwei Felder</translation>
    </message>
    <message>
        <source>A thermometer cannot have more cells than there are digits.</source>
        <translation>Ein Thermometer kann nicht mehr Felder haben, als es Ziffern gibt.</translation>
    </message>
    <message>
        <source>This arrow is too long.</source>
        <translation>Dieser Pfeil ist zu lang.</translation>
    </message>
    <message numerus="yes">
        <source>You have selected %n cell(s), and a region needs %1.</source>
        <extracomment>The right count %1.</extracomment>
        <translation>
            <numerusform>Du hast %n Feld gewählt, ein Gebiet braucht aber %1.</numerusform>
            <numerusform>Du hast %n Felder gewählt, ein Gebiet braucht aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for another region.</source>
        <translation>Für ein weiteres Gebiet ist kein Platz.</translation>
    </message>
    <message>
        <source>First select the two cells beside the edge, with Shift and an arrow.</source>
        <translation>Wähle zuerst die beiden Felder an der Kante, mit der Umschalttaste und einer Pfeiltaste.</translation>
    </message>
    <message>
        <source>Too small? Zoom in with I or the buttons below; the view follows your selection.</source>
        <translation>Zu klein? Vergrößere mit der Taste I oder den Schaltflächen unten; die Ansicht folgt deiner Auswahl.</translation>
    </message>
    <message>
        <source>The digits above 9; with Shift, a corner note. If they show as numbers, type both figures quickly</source>
        <translation>Die Ziffern über 9; mit Umschalt eine Ecknotiz. Werden sie als Zahlen gezeigt, tippe beide Stellen zügig</translation>
    </message>
    <message>
        <source>Centre, also on boards where C is a digit</source>
        <translation>Mitte, auch auf Gittern, in denen C eine Ziffer ist</translation>
    </message>
    <message>
        <source>Next and previous grid of a Samurai</source>
        <translation>Nächstes und voriges Gitter eines Samurai</translation>
    </message>
    <message>
        <source>Tick the rules</source>
        <translation>Regeln ankreuzen</translation>
    </message>
    <message>
        <source>Kinds of puzzle</source>
        <translation>Rätselarten</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Combine two kinds</source>
        <translation>Zwei Arten kombinieren</translation>
    </message>
    <message>
        <source>Symmetric givens</source>
        <translation>Symmetrische Vorgaben</translation>
    </message>
    <message>
        <source>Largest cage</source>
        <translation>Größter Käfig</translation>
    </message>
    <message>
        <source>Digits above 9</source>
        <translation>Ziffern über 9</translation>
    </message>
    <message>
        <source>Auto-fill leaves out what a sum or a mark forbids</source>
        <translation>„Auto-Notiz“ lässt weg, was eine Summe oder ein Zeichen verbietet</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Next Grid</source>
        <translation>Nächstes Gitter</translation>
    </message>
    <message>
        <source>Previous Grid</source>
        <translation>Voriges Gitter</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr …</translation>
    </message>
    <message>
        <source>This kind has no harder levels.</source>
        <translation>Diese Art hat keine schwereren Stufen.</translation>
    </message>
    <message>
        <source>More kinds and options</source>
        <translation>Weitere Arten und Optionen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <extracomment>A grid of a Samurai, such as “the top left grid”.</extracomment>
        <translation>Zeige %1</translation>
    </message>
    <message>
        <source>%1 in %2 would need %3 in %4, which is no candidate there.</source>
        <extracomment>Digits with “or” %1, cell %2, digits with “or” %3, cell %4.</extracomment>
        <translation>%1 in %2 bräuchte %3 in %4, und das ist dort kein Kandidat.</translation>
    </message>
    <message>
        <source>No other digit goes with %1 in %2.</source>
        <extracomment>Digits with “or” %1, cell %2.</extracomment>
        <translation>Zu %1 in %2 passt keine andere Ziffer.</translation>
    </message>
    <message>
        <source>the diagonal %1</source>
        <comment>a house</comment>
        <extracomment>An arrow that shows which of the two it is. It may list further forms, as “row %1” may.</extracomment>
        <translation>Diagonale %1</translation>
    </message>
    <message>
        <source>Where shaded regions are hard to tell apart, each has a small shape in its cells.</source>
        <translation>Wo getönte Gebiete schwer zu unterscheiden sind, hat jedes eine kleine Form in seinen Feldern.</translation>
    </message>
    <message>
        <source>“%1” is no cell of this board. Write it like R4C7.</source>
        <extracomment>What was typed.</extracomment>
        <translation>„%1“ ist kein Feld dieses Gitters. Schreibe es wie R4C7.</translation>
    </message>
    <message>
        <source>“%1” is no digit of this board.</source>
        <extracomment>What was typed.</extracomment>
        <translation>„%1“ ist keine Ziffer dieses Gitters.</translation>
    </message>
    <message>
        <source>few hard steps, and none that is not needed</source>
        <translation>wenige schwere Schritte und keiner, der nicht gebraucht wird</translation>
    </message>
    <message>
        <source>the cell to ask about</source>
        <translation>das Feld, um das es geht</translation>
    </message>
    <message>
        <source>the digit to ask about</source>
        <translation>die Ziffer, um die es geht</translation>
    </message>
    <message>
        <source>say why a digit cannot go in a cell, or why it must</source>
        <translation>sagen, warum eine Ziffer nicht in ein Feld passt oder dorthin muss</translation>
    </message>
    <message>
        <source>Why not %1 in %2?</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Warum keine %1 in %2?</translation>
    </message>
    <message>
        <source>%1 already holds the %2.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>In %1 steht schon die %2.</translation>
    </message>
    <message>
        <source>%1 sees the %2 in %3.</source>
        <extracomment>Cell %1, digit %2, cell %3.</extracomment>
        <translation>%1 sieht die %2 in %3.</translation>
    </message>
    <message>
        <source>No digit is left for %1.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Für %1 bleibt keine Ziffer.</translation>
    </message>
    <message>
        <source>The %1 has no place left in %2.</source>
        <extracomment>Digit %1, house %2.</extracomment>
        <translation>Die %1 hat in %2{dat} keinen Platz mehr.</translation>
    </message>
    <message>
        <source>The cage at %1 can no longer make its sum.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Der Käfig bei %1 kann seine Summe nicht mehr erreichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>then only singles</source>
        <extracomment>What a move gains.</extracomment>
        <translation>dann nur Einer</translation>
    </message>
    <message numerus="yes">
        <source>places %n digit(s)</source>
        <translation>
            <numerusform>setzt %n Ziffer</numerusform>
            <numerusform>setzt %n Ziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n candidate(s)</source>
        <translation>
            <numerusform>−%n Kandidat</numerusform>
            <numerusform>−%n Kandidaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), all of them singles.</source>
        <translation>
            <numerusform>%n Schritt, ein Einer.</numerusform>
            <numerusform>%n Schritte, lauter Einer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), none of them hard.</source>
        <translation>
            <numerusform>%n Schritt, und kein schwerer.</numerusform>
            <numerusform>%n Schritte, keiner davon schwer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key move(s): %1.</source>
        <extracomment>Techniques.</extracomment>
        <translation>
            <numerusform>%n Schlüsselzug: %1.</numerusform>
            <numerusform>%n Schlüsselzüge: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key move(s), up to %1.</source>
        <extracomment>The hardest technique.</extracomment>
        <translation>
            <numerusform>%n Schlüsselzug, bis hin zu %1.</numerusform>
            <numerusform>%n Schlüsselzüge, bis hin zu %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 is not %2, it need not be %3: it can also be %4.</source>
        <extracomment>Cell %1, digit %2, digit %3, digits with “or” %4.</extracomment>
        <translation>Ist %1 keine %2, muss es nicht die %3 sein: Es kann auch %4 sein.</translation>
    </message>
    <message>
        <source>A strong link joins the two candidates of one cell, or the two places of one digit.</source>
        <translation>Eine starke Verbindung führt zum zweiten Kandidaten desselben Feldes oder zum zweiten Platz derselben Ziffer.</translation>
    </message>
    <message>
        <source>If the %1 is not in %2, it need not be in %3: in %4 it also fits in %5.</source>
        <extracomment>Digit %1, cells with “or” %2 and %3, house %4, cells with “or” %5.</extracomment>
        <translation>Steht die %1 nicht in %2, muss sie nicht in %3 stehen: In %4{dat} passt sie auch in %5.</translation>
    </message>
    <message>
        <source>Suppose the %1 is not in %2.</source>
        <extracomment>Digit %1, cells with “or” %2.</extracomment>
        <translation>Angenommen, die %1 steht nicht in %2.</translation>
    </message>
    <message>
        <source>Then the %1 is not in %2.</source>
        <extracomment>Digit %1, cells with “or” %2.</extracomment>
        <translation>Dann steht die %1 nicht in %2.</translation>
    </message>
    <message>
        <source>Your chain holds: %1</source>
        <extracomment>%1 is the name of its pattern.</extracomment>
        <translation>Deine Kette hält: %1</translation>
    </message>
    <message>
        <source>That link does not hold</source>
        <translation>Dieses Glied hält nicht</translation>
    </message>
    <message>
        <source>Your chain</source>
        <translation>Deine Kette</translation>
    </message>
    <message>
        <source>Now pick a candidate that must then be true.</source>
        <translation>Wähle jetzt einen Kandidaten, der dann wahr sein muss.</translation>
    </message>
    <message>
        <source>Pick a digit. Find a box in which all its places lie on a cross: one row and one column. Then find a column outside the box with just two places for the digit, one of them on the row of the cross. It works with rows and columns swapped, too.</source>
        <translation>Wähle eine Ziffer. Suche einen Block, in dem alle ihre Plätze auf einem Kreuz liegen: auf einer Zeile und einer Spalte. Suche dann außerhalb des Blocks eine Spalte mit genau zwei Plätzen für die Ziffer, einer davon auf der Zeile des Kreuzes. Das geht auch mit vertauschten Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Go along the row of the other of the two places until you meet the column of the cross. Remove the digit from that cell.</source>
        <translation>Geh vom anderen der beiden Plätze die Zeile entlang, bis du auf die Spalte des Kreuzes triffst. Streiche die Ziffer aus diesem Feld.</translation>
    </message>
    <message>
        <source>If the digit is in the place on the row of the cross, the box must have it in the column of the cross. If not, it is in the other place. The cell sees it either way.</source>
        <translation>Steht die Ziffer an dem Platz auf der Zeile des Kreuzes, muss der Block sie in der Spalte des Kreuzes haben. Wenn nicht, steht sie am anderen Platz. So oder so sieht das Feld sie.</translation>
    </message>
    <message>
        <source>The name comes from the four cells of the box that are off the cross: they lack the digit, and form a rectangle.</source>
        <translation>Der Name kommt von den vier Feldern des Blocks abseits des Kreuzes: Ihnen fehlt die Ziffer, und sie bilden ein Rechteck.</translation>
    </message>
    <message>
        <source>The cage cannot do without the %1.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Ohne die %1 kommt der Käfig nicht aus.</translation>
    </message>
    <message>
        <source>The chain closes into a loop, so every dashed link has exactly one true end. Each struck candidate clashes with both ends of one.</source>
        <translation>Die Kette schließt sich zum Ring, also hat jede gestrichelte Verbindung genau ein wahres Ende. Jeder durchgestrichene Kandidat widerspricht beiden Enden einer solchen Verbindung.</translation>
    </message>
    <message>
        <source>So the %1 is in %2, or the %3 is in %4. Either rules out %5.</source>
        <extracomment>Digit %1, cells with “or” %2, digit %3, cells with “or” %4, a list of “digits in cell” %5.</extracomment>
        <translation>Also steht die %1 in %2 oder die %3 in %4. Beides schließt %5 aus.</translation>
    </message>
    <message>
        <source>One of the ends %1 and %2 is therefore %3, and the other %4.</source>
        <extracomment>Cell %1, cell %2, digit %3, digit %4.</extracomment>
        <translation>Von den Enden %1 und %2 ist also eines die %3 und das andere die %4.</translation>
    </message>
    <message>
        <source>There are as many of each digit in %1 as in %2, and the cells are nearly the same. They differ only in %3 on one side, and %4 on the other.</source>
        <extracomment>Houses %1, houses %2, cells %3, cells %4.</extracomment>
        <translation>Jede Ziffer kommt in %1{dat} so oft vor wie in %2{dat}, und es sind fast dieselben Felder. Der Unterschied: %3 auf der einen Seite, %4 auf der anderen.</translation>
    </message>
    <message>
        <source>So these two cells hold the same digit.</source>
        <translation>In diesen beiden Feldern steht also dieselbe Ziffer.</translation>
    </message>
    <message>
        <source>To match, %1 must take %2.</source>
        <extracomment>Cells %1, digits %2.</extracomment>
        <translation>Damit das aufgeht, bleibt für %1 nur %2.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in %3, or else in %4: the fin.</source>
        <extracomment>Houses %1, digit %2, houses %3, cells with “or” %4.</extracomment>
        <translation>In %1{dat} passt die %2 nur in %3{dat} oder aber in %4: Das ist die Flosse.</translation>
    </message>
    <message>
        <source>If the %1 is not in the fin, %2 use it up in %3, so it cannot be in %4. If it is, the fin blocks it there as well.</source>
        <extracomment>Digit %1, houses %2, houses %3, cells %4.</extracomment>
        <translation>Steht die %1 nicht in der Flosse, ist sie in %3{dat} schon durch %2 belegt und kann nicht in %4 stehen. Steht sie darin, sperrt die Flosse sie dort ebenso.</translation>
    </message>
    <message>
        <source>%1 see each other, so they cannot both be %2.</source>
        <extracomment>Cells %1, digit %2.</extracomment>
        <translation>%1 sehen einander, können also nicht beide eine %2 sein.</translation>
    </message>
    <message>
        <source>The hatched cells, where the %1 cannot go, are the empty rectangle.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Die schraffierten Felder, in die keine %1 passt, sind das leere Rechteck.</translation>
    </message>
    <message>
        <source>If it is in %1, it cannot be in %2, and %3 has it in %4.</source>
        <extracomment>Cell %1, cells with “or” %2, house %3, cells with “or” %4.</extracomment>
        <translation>Steht sie in %1, dann nicht in %2, und %3 hat sie in %4.</translation>
    </message>
    <message>
        <source>A cell of each group is seen from %1, so the %2 is blocked there either way.</source>
        <extracomment>Cells %1, digit %2.</extracomment>
        <translation>Von %1 aus ist je ein Feld beider Gruppen zu sehen, die %2 ist dort also so oder so gesperrt.</translation>
    </message>
    <message>
        <source>In one group of solid lines, the %1 is in all the squares (%2) or in all the discs (%3).</source>
        <extracomment>Digit %1, cells %2, cells %3.</extracomment>
        <translation>In der einen Gruppe durchgezogener Linien steht die %1 in allen Quadraten (%2) oder in allen Kreisen (%3).</translation>
    </message>
    <message>
        <source>The same goes for the other group: the squares (%1) or the discs (%2).</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>Ebenso in der anderen Gruppe: in den Quadraten (%1) oder in den Kreisen (%2).</translation>
    </message>
    <message>
        <source>%1 see each other, and so do %2. The squares of the first group would leave the other group nothing.</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>%1 sehen einander, ebenso %2. Die Quadrate der ersten Gruppe ließen der anderen nichts übrig.</translation>
    </message>
    <message>
        <source>%1 see each other, so at least one group takes its discs. A disc of each group is seen from %2.</source>
        <extracomment>Cells %1, cells %2.</extracomment>
        <translation>%1 sehen einander, also gelten in mindestens einer Gruppe die Kreise. Von %2 aus ist je ein Kreis beider Gruppen zu sehen.</translation>
    </message>
    <message>
        <source>The only way out is the %1 in %2.</source>
        <extracomment>Digits %1, cells with “or” %2.</extracomment>
        <translation>Der einzige Ausweg ist die %1 in %2.</translation>
    </message>
    <message>
        <source>If the corners %1 held only %2, you could swap the two digits and get a second solution. This puzzle has just one.</source>
        <extracomment>Cells %1, digits %2.</extracomment>
        <translation>Stünden in den Ecken %1 nur %2, könntest du die beiden Ziffern vertauschen und hättest eine zweite Lösung. Dieses Rätsel hat nur eine.</translation>
    </message>
    <message>
        <source>Set %1 is %2, with the candidates %3.</source>
        <extracomment>Letter %1, cells %2, digits %3.</extracomment>
        <translation>Menge %1 besteht aus %2 und hat die Kandidaten %3.</translation>
    </message>
    <message>
        <source>If %1 has no %2, it has the %3, in %4.</source>
        <extracomment>Letter %1, digits %2 and %3, cell %4.</extracomment>
        <translation>Hat %1 keine %2, steht die %3 in %4.</translation>
    </message>
    <message>
        <source>Then %1 has no %2, so it has the %3, in %4.</source>
        <extracomment>Letter %1, digits %2 and %3, cell %4.</extracomment>
        <translation>Dann hat %1 keine %2, also steht die %3 in %4.</translation>
    </message>
    <message>
        <source>If %1 has no %2, it needs all of %3, which puts the %4 in %5.</source>
        <extracomment>Letter %1, digit %2, digits %3, digit %4, cells with “or” %5.</extracomment>
        <translation>Hat %1 keine %2, braucht sie %3, und die %4 steht in %5.</translation>
    </message>
    <message>
        <source>Then %1 has no %2, so it needs all of %3, which puts the %4 in %5.</source>
        <extracomment>Letter %1, digit %2, digits %3, digit %4, cells with “or” %5.</extracomment>
        <translation>Dann hat %1 keine %2, braucht also %3, und die %4 steht in %5.</translation>
    </message>
    <message>
        <source>Neither set can spare both, so each gets one, and needs all its other digits too. Each struck candidate sees every place that its digit has in a set, or for those two digits in both.</source>
        <translation>Keine Menge kann auf beide verzichten, also bekommt jede eine und braucht auch alle ihre übrigen Ziffern. Jeder durchgestrichene Kandidat sieht alle Plätze seiner Ziffer in einer Menge, bei diesen zwei Ziffern in beiden.</translation>
    </message>
    <message>
        <source>%1 is %2, and each of those takes its digit from one set.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 ist %2, und in jedem dieser Fälle verliert eine der Mengen diese Ziffer.</translation>
    </message>
    <message>
        <source>%1 lie where %2 crosses %3. Take them together with %4 and with %5.</source>
        <extracomment>Cells %1, house %2, house %3, cells %4, cells %5.</extracomment>
        <translation>%1 liegen dort, wo sich %2 und %3 kreuzen. Nimm %4 hinzu und außerdem %5.</translation>
    </message>
    <message>
        <source>No way to make %1 here has the %2.</source>
        <extracomment>Total %1, digits with “or” %2.</extracomment>
        <translation>Keine Möglichkeit, hier auf %1 zu kommen, enthält die %2.</translation>
    </message>
    <message>
        <source>With %1 in %2, %3 would have to be more than %4.</source>
        <extracomment>Digits with “or” %1, cells %2 and %3, number %4.</extracomment>
        <translation>Mit %1 in %2 müsste %3 größer als %4 sein.</translation>
    </message>
    <message>
        <source>With %1 in %2, %3 would have to be less than %4.</source>
        <extracomment>Digits with “or” %1, cells %2 and %3, number %4.</extracomment>
        <translation>Mit %1 in %2 müsste %3 kleiner als %4 sein.</translation>
    </message>
    <message>
        <source>With %1 in %2, %3 would have to be %4 as well, and they see each other.</source>
        <extracomment>Digits with “or” %1, cells %2 and %3, digits with “or” %4.</extracomment>
        <translation>Mit %1 in %2 müsste auch %3 eine %4 sein, doch die beiden sehen einander.</translation>
    </message>
    <message>
        <source>With %1 in %2, %3 would have to be %4, which it cannot.</source>
        <extracomment>Digits with “or” %1, cells %2 and %3, digits with “or” %4.</extracomment>
        <translation>Mit %1 in %2 müsste %3 eine %4 sein, was dort nicht geht.</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <extracomment>A cell or a sum of cells %1, number %2.</extracomment>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <extracomment>A cell or a sum of cells %1, number %2.</extracomment>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>With %1 in %2, %3 would have to be %4, and no choice that is left for them gives that.</source>
        <extracomment>Digits with “or” %1, cell %2, a sum of cells %3, numbers with “or” %4.</extracomment>
        <translation>Mit %1 in %2 müsste %3 den Wert %4 ergeben, und das geht mit den verbliebenen Kandidaten nicht.</translation>
    </message>
    <message>
        <source>With %1 in %2, the rest would have to be %3.</source>
        <extracomment>Digit %1, cells with “or” %2, sums with “or” %3.</extracomment>
        <translation>Mit %1 in %2 müsste der Rest so aussehen: %3.</translation>
    </message>
    <message>
        <source>no other cell of the cage can be %1</source>
        <extracomment>After “but”. Digit %1.</extracomment>
        <translation>kein anderes Feld des Käfigs kann eine %1 sein</translation>
    </message>
    <message>
        <source>%1 can only be %2</source>
        <extracomment>After “but”. Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 kann nur %2 sein</translation>
    </message>
    <message>
        <source>%1 would have to share %2</source>
        <extracomment>After “but”. Digits %1, cells %2.</extracomment>
        <translation>%1 müssten sich %2 teilen</translation>
    </message>
    <message>
        <source>Otherwise it is %1 itself.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Sonst ist es selbst die %1.</translation>
    </message>
    <message>
        <source>If %1 were both %2, they would block all of those places.</source>
        <extracomment>Cells %1, digit %2.</extracomment>
        <translation>Wären %1 beide eine %2, sperrten sie alle diese Plätze.</translation>
    </message>
    <message>
        <source>That cell is seen from %1.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Dieses Feld ist von %1 aus zu sehen.</translation>
    </message>
    <message>
        <source>Both are seen from %1.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Beide sind von %1 aus zu sehen.</translation>
    </message>
    <message>
        <source>All of those are seen from %1.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Sie alle sind von %1 aus zu sehen.</translation>
    </message>
    <message>
        <source>So the %1 is in %2.</source>
        <extracomment>Digit %1, cells with “or” %2.</extracomment>
        <translation>Die %1 steht also in %2.</translation>
    </message>
    <message>
        <source>I know no other step here.</source>
        <translation>Einen anderen Schritt kenne ich hier nicht.</translation>
    </message>
    <message>
        <source>%1 can be filled now.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>%1 lässt sich jetzt füllen.</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Anderer Tipp</translation>
    </message>
    <message numerus="yes">
        <source>%n single(s)</source>
        <translation>
            <numerusform>%n Einer</numerusform>
            <numerusform>%n Einer</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Help with this cell</source>
        <translation>Hilfe zu diesem Feld</translation>
    </message>
    <message>
        <source>There is no single on the board now.</source>
        <translation>Gerade gibt es keinen Einer.</translation>
    </message>
    <message>
        <source>Short way</source>
        <translation>Kurzer Weg</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Show them one by one</source>
        <translation>Einzeln zeigen</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Another hint; help with this cell</source>
        <translation>Anderer Tipp; Hilfe zu diesem Feld</translation>
    </message>
    <message>
        <source>Explore. There a digit picks that candidate of the selected cell, and Space the next tool</source>
        <translation>Erkunden. Dort wählt eine Ziffer diesen Kandidaten des gewählten Feldes und die Leertaste das nächste Werkzeug</translation>
    </message>
    <message>
        <source>Show where a digit can go</source>
        <translation>Zeigen, wohin eine Ziffer passt</translation>
    </message>
    <message>
        <source>Show the cells with two candidates; the digit&apos;s strong links</source>
        <translation>Felder mit zwei Kandidaten zeigen; starke Verbindungen der Ziffer</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Place a cell&apos;s only note</source>
        <translation>Die einzige Notiz eines Feldes setzen</translation>
    </message>
    <message>
        <source>Place all singles; select all; clear colours</source>
        <translation>Alle Einer setzen; alles auswählen; Farben entfernen</translation>
    </message>
    <message>
        <source>The start of a walkthrough, and the solution</source>
        <translation>Der Anfang des Lösungswegs und die Lösung</translation>
    </message>
    <message>
        <source>Draw a chain</source>
        <translation>Eine Kette zeichnen</translation>
    </message>
    <message>
        <source>Click a candidate and suppose that it is false. Then click one that must be true, one that this rules out, and so on. I check each link.</source>
        <translation>Klicke auf einen Kandidaten und nimm an, er sei falsch. Klicke dann auf einen, der wahr sein muss, auf einen, den dieser ausschließt, und so weiter. Ich prüfe jedes Glied.</translation>
    </message>
    <message>
        <source>Click the last one again to take it back. With Shift, a further place of the same digit joins it as a group.</source>
        <translation>Ein zweiter Klick nimmt den letzten zurück. Mit der Umschalttaste kommt ein weiterer Platz derselben Ziffer als Gruppe hinzu.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Why not?</source>
        <comment>short</comment>
        <extracomment>The tools of Explore share one narrow row.</extracomment>
        <translation>Warum nicht?</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>What if</source>
        <comment>short</comment>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>First things first</source>
        <translation>Eins nach dem anderen</translation>
    </message>
    <message>
        <source>Whatever I worked out from this board could be wrong. A hint will help you put it right.</source>
        <translation>Was ich aus diesem Gitter folgere, könnte falsch sein. Ein Tipp hilft dir, es in Ordnung zu bringen.</translation>
    </message>
    <message>
        <source>Moves from here</source>
        <translation>Züge von hier aus</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from here</source>
        <translation>
            <numerusform>%n Zug von hier aus</numerusform>
            <numerusform>%n Züge von hier aus</numerusform>
        </translation>
    </message>
    <message>
        <source>The easiest come first. Look for one yourself, or open it to see it on the board.</source>
        <translation>Die leichtesten stehen oben. Suche selbst nach einem, oder öffne ihn, um ihn auf dem Gitter zu sehen.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Your board is the checkpoint. Click a candidate, or type a digit, to try it and see what follows.</source>
        <translation>Dein Gitter ist der Ausgangspunkt. Klicke auf einen Kandidaten oder tippe eine Ziffer, um sie auszuprobieren und zu sehen, was folgt.</translation>
    </message>
    <message>
        <source>What if %1 is %2?</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Was, wenn %1 eine %2 ist?</translation>
    </message>
    <message numerus="yes">
        <source>You are trying %n digit(s).</source>
        <translation>
            <numerusform>Du probierst %n Ziffer aus.</numerusform>
            <numerusform>Du probierst %n Ziffern aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is a dead end, and all of it follows from your first digit.</source>
        <translation>Das ist eine Sackgasse, und alles folgt aus deiner ersten Ziffer.</translation>
    </message>
    <message>
        <source>That is a dead end, so not all of them can be right.</source>
        <translation>Das ist eine Sackgasse, sie können also nicht alle stimmen.</translation>
    </message>
    <message>
        <source>Show the argument against it</source>
        <translation>Gegenbeweis zeigen</translation>
    </message>
    <message>
        <source>So far no rule is broken.</source>
        <translation>Bisher ist keine Regel verletzt.</translation>
    </message>
    <message>
        <source>Follow the singles</source>
        <translation>Den Einern folgen</translation>
    </message>
    <message>
        <source>Take back the last</source>
        <translation>Letzte zurücknehmen</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>To answer that, I would have to give away the digit of %1.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Um das zu beantworten, müsste ich die Ziffer von %1 verraten.</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Warum nicht?</translation>
    </message>
    <message>
        <source>Click a candidate, or select a cell and type its digit. I will show you the simplest reason I can find why it cannot go there.</source>
        <translation>Klicke auf einen Kandidaten, oder wähle ein Feld und tippe seine Ziffer. Ich zeige dir den einfachsten Grund, den ich finde, warum er dort nicht stehen kann.</translation>
    </message>
    <message>
        <source>Nothing that you do here changes your game until you apply it.</source>
        <translation>Was du hier tust, ändert dein Spiel erst, wenn du es anwendest.</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Sag es mir</translation>
    </message>
    <message>
        <source>Keep it secret</source>
        <translation>Lieber nicht</translation>
    </message>
    <message>
        <source>The %1 belongs in %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 gehört in %2.</translation>
    </message>
    <message>
        <source>Step %1 of %2:</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Schritt %1 von %2:</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>That leaves no room for the %1 in %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Damit ist für die %1 in %2 kein Platz.</translation>
    </message>
    <message>
        <source>Place All Singles</source>
        <translation>Alle Einer setzen</translation>
    </message>
    <message>
        <source>Clear Colours</source>
        <translation>Farben entfernen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Places of the Next Digit</source>
        <translation>Plätze der nächsten Ziffer</translation>
    </message>
    <message>
        <source>Places of the Previous Digit</source>
        <translation>Plätze der vorigen Ziffer</translation>
    </message>
    <message>
        <source>Cells with Two Candidates</source>
        <translation>Felder mit zwei Kandidaten</translation>
    </message>
    <message>
        <source>Strong Links of the Digit</source>
        <translation>Starke Verbindungen der Ziffer</translation>
    </message>
    <message>
        <source>Another Hint</source>
        <translation>Anderer Tipp</translation>
    </message>
    <message>
        <source>Help with This Cell</source>
        <translation>Hilfe zu diesem Feld</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>A short button: show the cells with two candidates.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Links</source>
        <comment>short</comment>
        <extracomment>A short button: show the strong links of a digit.</extracomment>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Show where it can go</source>
        <extracomment>The tooltip of a digit&apos;s key.</extracomment>
        <translation>Zeigen, wohin sie passt</translation>
    </message>
    <message>
        <source>The %1 connects %2 and %3: its places in the one see all those in the other, so only one of them can have it.</source>
        <extracomment>Digit %1, letters %2 and %3.</extracomment>
        <translation>Die %1 verbindet %2 und %3: Ihre Plätze in der einen Menge sehen alle in der anderen, also kann nur eine sie haben.</translation>
    </message>
    <message>
        <source>The %1 connects them too.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Auch die %1 verbindet sie.</translation>
    </message>
    <message>
        <source>The %1 connects %2 and %3.</source>
        <extracomment>Digit %1, letters %2 and %3.</extracomment>
        <translation>Die %1 verbindet %2 und %3.</translation>
    </message>
    <message>
        <source>One of its ends is true, but nothing clashes with both yet.</source>
        <translation>Eines ihrer Enden ist wahr, aber noch widerspricht nichts beiden.</translation>
    </message>
    <message>
        <source>Pick a candidate that the %1 in %2 rules out.</source>
        <extracomment>Digit %1, cells with “or” %2.</extracomment>
        <translation>Wähle einen Kandidaten, den die %1 in %2 ausschließt.</translation>
    </message>
    <message>
        <source>(by %1)</source>
        <extracomment>After a link of an argument: the numbers of the earlier ones that it follows from.</extracomment>
        <translation>(wegen Nr. %1)</translation>
    </message>
    <message>
        <source>On the way to %1:</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Auf dem Weg zu %1:</translation>
    </message>
    <message>
        <source>%1–%2  Singles</source>
        <extracomment>A row for the steps %1 to %2.</extracomment>
        <translation>%1–%2  Einer</translation>
    </message>
    <message>
        <source>%1 share no house, so none of them has to be %2.</source>
        <extracomment>Cells %1, digit %2.</extracomment>
        <translation>%1 liegen in keiner gemeinsamen Einheit, also muss keines davon die %2 sein.</translation>
    </message>
    <message>
        <source>That is no weak link: %1 do not see each other.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Das ist keine schwache Verbindung: %1 sehen einander nicht.</translation>
    </message>
    <message>
        <source>That is no weak link: %1 do not all see each other.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Das ist keine schwache Verbindung: %1 sehen einander nicht alle.</translation>
    </message>
    <message>
        <source>That is no weak link: the %1 in %2 is another digit in another cell.</source>
        <extracomment>Digit %1, cells with “or” %2.</extracomment>
        <translation>Das ist keine schwache Verbindung: Die %1 in %2 ist eine andere Ziffer in einem anderen Feld.</translation>
    </message>
    <message>
        <source>Then the cage of %1 at %2 cannot make its sum with %3.</source>
        <extracomment>Total %1, cell %2, a list of “digits in cell” %3.</extracomment>
        <translation>Dann erreicht der %1er-Käfig bei %2 seine Summe nicht mit %3.</translation>
    </message>
    <message>
        <source>%1 (but %2)</source>
        <extracomment>A sum %1, and what stands in its way as %2.</extracomment>
        <translation>%1 (aber %2)</translation>
    </message>
    <message>
        <source>These digits follow one after the other, each at a glance.</source>
        <translation>Diese Ziffern folgen eine nach der anderen, jede auf einen Blick.</translation>
    </message>
    <message>
        <source>Your board is at a dead end as it is, so there is nothing to try.</source>
        <translation>Dein Gitter steckt schon jetzt in einer Sackgasse, da gibt es nichts auszuprobieren.</translation>
    </message>
    <message>
        <source>Digits that you try count as no mistake, and I will not say whether they are right. Once you keep them, they count like any other.</source>
        <translation>Probierte Ziffern zählen nicht als Fehler, und ich verrate nicht, ob sie stimmen. Sobald du sie behältst, zählen sie wie alle anderen.</translation>
    </message>
    <message>
        <source>The cage needs the %1, and only %2 can take it.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Der Käfig braucht die %1, und sie passt dort nur in %2.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <extracomment>Each is like “R1C1 is at most 4”.</extracomment>
        <translation>%1, also gilt: %2.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>The %1 goes in %2, because it has no other place in %3.</source>
        <extracomment>Digit %1, cell %2, house %3.</extracomment>
        <translation>Die %1 gehört in %2, denn in %3{dat} hat sie keinen anderen Platz.</translation>
    </message>
    <message>
        <source>The %1 goes in %2, because no other digit fits there.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 gehört in %2, denn dort passt keine andere Ziffer.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A quotation.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Check it against the board. Does it hold?</source>
        <translation>Prüfe es am Gitter. Stimmt das?</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Stimmt</translation>
    </message>
    <message>
        <source>It has a flaw</source>
        <translation>Stimmt nicht</translation>
    </message>
    <message>
        <source>Well spotted.</source>
        <translation>Gut gesehen.</translation>
    </message>
    <message>
        <source>Which other digit fits in the framed cell? Type it.</source>
        <translation>Welche andere Ziffer passt in das umrahmte Feld? Tippe sie.</translation>
    </message>
    <message>
        <source>Right, that one was sound.</source>
        <translation>Richtig, das war stichhaltig.</translation>
    </message>
    <message numerus="yes">
        <source>Last practised %n day(s) ago</source>
        <translation>
            <numerusform>Zuletzt gestern geübt</numerusform>
            <numerusform>Zuletzt vor %n Tagen geübt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You asked for a hint on this %n time(s)</source>
        <translation>
            <numerusform>Du hast hierzu einmal um einen Tipp gebeten</numerusform>
            <numerusform>Du hast hierzu %n-mal um einen Tipp gebeten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found unaided %n time(s) in your games</source>
        <translation>
            <numerusform>Im Spiel einmal selbst gefunden</numerusform>
            <numerusform>Im Spiel %n-mal selbst gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games have got stuck on this</source>
        <translation>Daran bist du im Spiel hängen geblieben</translation>
    </message>
    <message>
        <source>Met</source>
        <extracomment>How well a technique is known.</extracomment>
        <translation>Kennengelernt</translation>
    </message>
    <message>
        <source>Learning</source>
        <extracomment>How well a technique is known.</extracomment>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <extracomment>How well a technique is known.</extracomment>
        <translation>Fast geschafft</translation>
    </message>
    <message>
        <source>Mastered</source>
        <extracomment>How well a technique is known.</extracomment>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Due for review</source>
        <translation>Auffrischen</translation>
    </message>
    <message>
        <source>★ Your best: %1</source>
        <extracomment>Technique %1.</extracomment>
        <translation>★ Dein bester Fund: %1</translation>
    </message>
    <message>
        <source>Stuck for %1</source>
        <extracomment>Time such as 4:05 as %1.</extracomment>
        <translation>Festgesteckt: %1</translation>
    </message>
    <message>
        <source>× Mistake in %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>× Fehler in %1</translation>
    </message>
    <message>
        <source>? A guess in %1</source>
        <extracomment>Cell %1.</extracomment>
        <translation>? Geraten in %1</translation>
    </message>
    <message>
        <source>This was there to be found:</source>
        <translation>Das war hier zu finden:</translation>
    </message>
    <message>
        <source>Your move in %1 took this, and you had no help:</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Für deinen Zug in %1 war Folgendes nötig, und du hattest keine Hilfe:</translation>
    </message>
    <message>
        <source>You spent %1 here.</source>
        <extracomment>Time such as 4:05 as %1.</extracomment>
        <translation>Hier hast du %1 gebraucht.</translation>
    </message>
    <message>
        <source>You entered the %1 in %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Du hast die %1 in %2 eingetragen.</translation>
    </message>
    <message>
        <source>The %1 in %2 was right, but I see no short way to know that yet.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 in %2 war richtig, aber ich sehe keinen kurzen Weg, das hier schon zu wissen.</translation>
    </message>
    <message>
        <source>You asked for a hint here.</source>
        <translation>Hier hast du um einen Tipp gebeten.</translation>
    </message>
    <message numerus="yes">
        <source>One technique held you up %n time(s): %1.</source>
        <extracomment>Technique %1.</extracomment>
        <translation>
            <numerusform>Eine Technik hat dich aufgehalten: %1.</numerusform>
            <numerusform>Eine Technik hat dich %n-mal aufgehalten: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered %n wrong digit(s) while a sure one was on the board. Before you write, run your eye along the row, the column and the box.</source>
        <translation>
            <numerusform>Du hast eine falsche Ziffer eingetragen, obwohl es eine sichere gab. Lass den Blick über Zeile, Spalte und Block wandern, bevor du schreibst.</numerusform>
            <numerusform>Du hast %n falsche Ziffern eingetragen, obwohl es eine sichere gab. Lass den Blick über Zeile, Spalte und Block wandern, bevor du schreibst.</numerusform>
        </translation>
    </message>
    <message>
        <source>You seem to have guessed while a sure digit was on the board. When you cannot say why a digit is right, note it and look elsewhere.</source>
        <translation>Du hast anscheinend geraten, obwohl es eine sichere Ziffer gab. Wenn du nicht sagen kannst, warum eine Ziffer stimmt, notiere sie und sieh woanders nach.</translation>
    </message>
    <message>
        <source>No mistake, no hint and nowhere stuck. Try the next level: %1.</source>
        <extracomment>A level as %1.</extracomment>
        <translation>Kein Fehler, kein Tipp und nirgends festgesteckt. Versuche die nächste Stufe: %1.</translation>
    </message>
    <message>
        <source>No one technique held you up. Play another like it.</source>
        <translation>Keine bestimmte Technik hat dich aufgehalten. Spiele noch so eines.</translation>
    </message>
    <message>
        <source>%1 could also be %2.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 könnte auch %2 sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n candidate(s): %2.</source>
        <extracomment>Cell %1, digits %2.</extracomment>
        <translation>
            <numerusform>%1 hat einen Kandidaten: %2.</numerusform>
            <numerusform>%1 hat %n Kandidaten: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no %2 to remove.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>In %1 gibt es keine %2 zu streichen.</translation>
    </message>
    <message>
        <source>That cell is not in %1.</source>
        <extracomment>Houses %1.</extracomment>
        <translation>Dieses Feld liegt nicht in %1{dat}.</translation>
    </message>
    <message>
        <source>That is row %1, column %2.</source>
        <extracomment>Numbers %1 and %2.</extracomment>
        <translation>Das ist Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>%1 belongs to the pattern itself. Look at the other cells.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>%1 gehört zum Muster selbst. Sieh dir die anderen Felder an.</translation>
    </message>
    <message>
        <source>That cell has its digit already.</source>
        <translation>Dieses Feld hat seine Ziffer schon.</translation>
    </message>
    <message>
        <source>%1 does not see %2: they share no row, column or box.</source>
        <extracomment>Cells %1 and %2.</extracomment>
        <translation>%1 sieht %2 nicht: Sie haben weder Zeile noch Spalte noch Block gemeinsam.</translation>
    </message>
    <message>
        <source>Not there: %1 has its %2 already, and no digit may appear twice in it.</source>
        <extracomment>House %1, digit %2.</extracomment>
        <translation>Dort nicht: In %1{dat} steht schon eine %2, und keine Ziffer darf darin zweimal vorkommen.</translation>
    </message>
    <message>
        <source>There is no %1 among the notes of %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Unter den Notizen von %2 ist keine %1.</translation>
    </message>
    <message>
        <source>%1, score %2. Hardest technique: %3.</source>
        <extracomment>Level %1, number %2, technique %3.</extracomment>
        <translation>%1 (Schwierigkeit %2). Schwerste Technik: %3.</translation>
    </message>
    <message>
        <source>Puzzle of %1</source>
        <extracomment>A date as %1.</extracomment>
        <translation>Rätsel vom %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month by name, year.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>noch %n Feld</numerusform>
            <numerusform>noch %n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>unaided</source>
        <translation>ohne Hilfe</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>One of the areas with a bold outline. Boxes are numbered from the top left, row by row.</source>
        <translation>Einer der dick umrandeten Bereiche. Die Blöcke werden von links oben an zeilenweise gezählt.</translation>
    </message>
    <message>
        <source>box|boxes</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Block|Blocks|Blöcke|Blöcken</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>A row, which runs across, or a column, which runs down.</source>
        <translation>Eine Zeile (waagerecht) oder eine Spalte (senkrecht).</translation>
    </message>
    <message>
        <source>line|lines</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Linie|Linien</translation>
    </message>
    <message>
        <source>A row, a column or a box: any group of cells that holds each digit once. In a jigsaw, regions take the place of boxes; diagonals and shaded regions are houses too.</source>
        <translation>Eine Zeile, eine Spalte oder ein Block: jede Gruppe von Feldern, die jede Ziffer einmal enthält. Im Freiform-Sudoku treten Gebiete an die Stelle der Blöcke; auch Diagonalen und getönte Gebiete sind Einheiten.</translation>
    </message>
    <message>
        <source>house|houses</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Einheit|Einheiten</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>A digit that is printed in the puzzle from the start.</source>
        <translation>Eine Ziffer, die von Anfang an im Rätsel steht.</translation>
    </message>
    <message>
        <source>a given|givens</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Vorgabe|Vorgaben</translation>
    </message>
    <message>
        <source>To see</source>
        <translation>Sehen</translation>
    </message>
    <message>
        <source>Two cells see each other if they cannot hold the same digit: they share a house or a cage, or are a forbidden chess move apart.</source>
        <translation>Zwei Felder sehen einander, wenn sie nicht dieselbe Ziffer enthalten können: Sie liegen in derselben Einheit, im selben Käfig oder einen verbotenen Schachzug auseinander.</translation>
    </message>
    <message>
        <source>sees|see each other|see both|see all</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>sieht beide|beide sieht|beide sehen|sehen einander|einander sehen|sieht alle|alle sieht</translation>
    </message>
    <message>
        <source>A digit that could still go in a cell.</source>
        <translation>Eine Ziffer, die noch in ein Feld passen könnte.</translation>
    </message>
    <message>
        <source>candidate|candidates</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Kandidat|Kandidaten</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A candidate that you have written down, small, in its cell.</source>
        <translation>Ein Kandidat, den du klein in sein Feld geschrieben hast.</translation>
    </message>
    <message>
        <source>notes|a note</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Notiz|Notizen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>A cell in which a certain digit is still a candidate.</source>
        <translation>Ein Feld, in dem eine bestimmte Ziffer noch Kandidat ist.</translation>
    </message>
    <message>
        <source>places|one place|only place</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Platz|Plätze|Plätzen</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>A digit that can be entered at once: the last candidate of a cell, or the last place of a digit in a house.</source>
        <translation>Eine Ziffer, die sich sofort eintragen lässt: der letzte Kandidat eines Feldes oder der letzte Platz einer Ziffer in einer Einheit.</translation>
    </message>
    <message>
        <source>Naked and hidden</source>
        <translation>Nackt und versteckt</translation>
    </message>
    <message>
        <source>Naked: some cells have no other candidates. Hidden: some digits have no other places, though other candidates stand beside them.</source>
        <translation>Nackt: Einige Felder haben keine anderen Kandidaten. Versteckt: Einige Ziffern haben keine anderen Plätze, auch wenn weitere Kandidaten neben ihnen stehen.</translation>
    </message>
    <message>
        <source>naked|hidden</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>nackte|nackter|nacktes|nackten|versteckte|versteckter|verstecktes|versteckten</translation>
    </message>
    <message>
        <source>Strong link</source>
        <translation>Starke Verbindung</translation>
    </message>
    <message>
        <source>Two candidates of which one must be true, such as the only two places of a digit in a house. It is drawn as a solid line.</source>
        <translation>Zwei Kandidaten, von denen einer stimmen muss, etwa die beiden einzigen Plätze einer Ziffer in einer Einheit. Eine durchgezogene Linie verbindet sie.</translation>
    </message>
    <message>
        <source>strong link|strong links</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>starke Verbindung|starken Verbindung|starke Verbindungen|starken Verbindungen</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>Schwache Verbindung</translation>
    </message>
    <message>
        <source>Two candidates that cannot both be true. It is drawn as a dashed line.</source>
        <translation>Zwei Kandidaten, die nicht beide stimmen können. Eine gestrichelte Linie verbindet sie.</translation>
    </message>
    <message>
        <source>weak link|weak links</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>schwache Verbindung|schwachen Verbindung|schwache Verbindungen|schwachen Verbindungen</translation>
    </message>
    <message>
        <source>A row of small steps, each of the form “if not this, then that” or “if this, then not that”.</source>
        <translation>Eine Folge kleiner Schritte, jeder von der Form „wenn nicht dies, dann das“ oder „wenn dies, dann nicht das“.</translation>
    </message>
    <message>
        <source>chain|chains</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Kette|Ketten</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Wing</translation>
    </message>
    <message>
        <source>Three or four cells that force the same digit into one of two of them, whichever way things go.</source>
        <translation>Drei oder vier Felder, die so zusammenhängen, dass eine bestimmte Ziffer in jedem Fall in einem von zwei dieser Felder steht.</translation>
    </message>
    <message>
        <source>a wing|wings</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>ein Wing|einen Wing|Wings</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Flosse</translation>
    </message>
    <message>
        <source>An extra place of a digit that keeps a pattern such as the X-Wing from being a clean one.</source>
        <translation>Ein überzähliger Platz einer Ziffer, der ein Muster wie den X-Wing stört.</translation>
    </message>
    <message>
        <source>fin|fins</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Flosse|Flossen</translation>
    </message>
    <message>
        <source>Almost locked set</source>
        <translation>Fast feste Menge</translation>
    </message>
    <message>
        <source>Cells of one house with just one candidate more between them than there are cells.</source>
        <translation>Felder einer Einheit, die zusammen genau einen Kandidaten mehr haben, als es Felder sind.</translation>
    </message>
    <message>
        <source>almost locked set|almost locked sets</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>fast feste Menge|fast festen Menge|fast feste Mengen|fast festen Mengen</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>Cells within a dashed outline. Their digits differ, and add up to the small number.</source>
        <translation>Felder in einer gestrichelten Umrandung. Ihre Ziffern sind verschieden und ergeben zusammen die kleine Zahl.</translation>
    </message>
    <message>
        <source>cage|cages</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Käfig|Käfigs|Käfige|Käfigen</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Kombination</translation>
    </message>
    <message>
        <source>A set of different digits that make the sum of a cage, in any order.</source>
        <translation>Verschiedene Ziffern, die in beliebiger Reihenfolge die Summe eines Käfigs ergeben.</translation>
    </message>
    <message>
        <source>combination|combinations</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Kombination|Kombinationen</translation>
    </message>
    <message>
        <source>Innies and outies</source>
        <translation>Innies und Outies</translation>
    </message>
    <message>
        <source>Where cages nearly match some houses: the cells that are left over inside, and those that stick out.</source>
        <translation>Wo Käfige sich fast mit einigen Einheiten decken: die Felder, die innen übrig bleiben, und die, die herausragen.</translation>
    </message>
    <message>
        <source>innie|innies|outie|outies</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>Innie|Innies|Outie|Outies</translation>
    </message>
    <message>
        <source>Also known as</source>
        <translation>Auch bekannt als</translation>
    </message>
    <message>
        <source>Each has a page of its own, under Kinds of puzzle. Their rules can be combined.</source>
        <translation>Jede hat eine eigene Seite unter „Rätselarten“. Ihre Regeln lassen sich kombinieren.</translation>
    </message>
    <message>
        <source>Entering a puzzle</source>
        <translation>Ein Rätsel eingeben</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Anfangen</translation>
    </message>
    <message>
        <source>Choose Type it in on the home page, and then the kind and the size. What you type is saved as you go.</source>
        <translation>Wähle auf der Startseite „Abtippen“ und dann Art und Größe. Was du tippst, wird laufend gespeichert.</translation>
    </message>
    <message>
        <source>The printed digits</source>
        <translation>Die gedruckten Ziffern</translation>
    </message>
    <message>
        <source>Cages, regions and marks</source>
        <translation>Käfige, Gebiete und Zeichen</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, and type its sum. Drag to paint a region, or along a thermometer or an arrow. Click an edge to give it a dot or a sign.</source>
        <translation>Ziehe über die Felder eines Käfigs und tippe seine Summe. Ziehe, um ein Gebiet zu malen, oder an einem Thermometer oder Pfeil entlang. Klicke eine Kante an, um ihr einen Punkt oder ein Zeichen zu geben.</translation>
    </message>
    <message>
        <source>Typos</source>
        <translation>Tippfehler</translation>
    </message>
    <message>
        <source>Nonet checks as you type that the puzzle has exactly one solution. If it has none, the digits that may be mistyped are framed.</source>
        <translation>Nonet prüft beim Tippen, ob das Rätsel genau eine Lösung hat. Hat es keine, werden die Ziffern umrahmt, bei denen du dich vertippt haben könntest.</translation>
    </message>
    <message>
        <source>Stuck on paper?</source>
        <translation>Auf Papier festgefahren?</translation>
    </message>
    <message>
        <source>Type what you have written under My digits. Nonet says whether one of them is wrong, and goes on from there.</source>
        <translation>Tippe unter „Meine Ziffern“ ein, was du schon geschrieben hast. Nonet sagt dir, ob eine davon falsch ist, und macht dort weiter.</translation>
    </message>
    <message>
        <source>Files and links</source>
        <translation>Dateien und Links</translation>
    </message>
    <message>
        <source>Open a file, drop it on the window, or paste a puzzle or a link. A file with several puzzles stays in the library, which remembers the ones that you have solved.</source>
        <translation>Öffne eine Datei, ziehe sie auf das Fenster oder füge ein Rätsel oder einen Link ein. Eine Datei mit mehreren Rätseln bleibt in der Bibliothek, die sich merkt, welche du gelöst hast.</translation>
    </message>
    <message>
        <source>Printing and sharing</source>
        <translation>Drucken und Teilen</translation>
    </message>
    <message>
        <source>A booklet</source>
        <translation>Ein Heft</translation>
    </message>
    <message>
        <source>Choose New puzzles in the same dialog, and how many go on a page. The booklet stays in the library: if you get stuck on paper, open its puzzle there and ask for a hint.</source>
        <translation>Wähle im selben Fenster „Neue Rätsel“ und wie viele auf eine Seite kommen. Das Heft bleibt in der Bibliothek: Steckst du auf Papier fest, öffne das Rätsel dort und bitte um einen Tipp.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>The Share button under the board copies a link or a picture, or saves a file. A link holds the whole puzzle, so it needs no server.</source>
        <translation>Die Schaltfläche „Teilen“ unter dem Gitter kopiert einen Link oder ein Bild oder speichert eine Datei. Ein Link enthält das ganze Rätsel und braucht daher keinen Server.</translation>
    </message>
    <message>
        <source>Is there a cell in which only one digit fits?</source>
        <translation>Gibt es ein Feld, in das nur eine Ziffer passt?</translation>
    </message>
    <message>
        <source>Last digit, open single</source>
        <translation>Letzte Ziffer, Last digit</translation>
    </message>
    <message>
        <source>Sole candidate, singleton, forced digit</source>
        <translation>Einziger Kandidat, Sole candidate, Singleton</translation>
    </message>
    <message>
        <source>Unique candidate, pinned digit, scanning, cross-hatching</source>
        <translation>Einzige Stelle, Scannen, Cross-hatching</translation>
    </message>
    <message>
        <source>Locked candidates type 1, pointing pair, pointing triple, intersection removal</source>
        <translation>Block-Reihen-Check, Locked candidates type 1, Pointing pair, Intersection removal</translation>
    </message>
    <message>
        <source>Locked candidates type 2, box/line reduction, intersection removal</source>
        <translation>Reihen-Block-Check, Locked candidates type 2, Box/line reduction, Intersection removal</translation>
    </message>
    <message>
        <source>Naked subset, n-sub, locked set, disjoint subset</source>
        <translation>Nackte Teilmenge, Naked subset, n-sub, Locked set</translation>
    </message>
    <message>
        <source>Hidden subset, n-sub, unique subset</source>
        <translation>Versteckte Teilmenge, Hidden subset, n-sub</translation>
    </message>
    <message>
        <source>Basic fish, n-fish</source>
        <translation>Einfacher Fisch, Basic fish, n-fish</translation>
    </message>
    <message>
        <source>Finned fish, sashimi</source>
        <translation>Fisch mit Flosse, Finned fish, Sashimi</translation>
    </message>
    <message>
        <source>Single-digit pattern, two strong links</source>
        <translation>Einzelziffernmuster, Single-digit pattern</translation>
    </message>
    <message>
        <source>Hinge, rectangle elimination</source>
        <translation>Hinge, Rectangle elimination</translation>
    </message>
    <message>
        <source>Y-Wing, bent triple</source>
        <translation>Y-Wing, Bent triple</translation>
    </message>
    <message>
        <source>UR, uniqueness test, deadly pattern</source>
        <translation>UR, Eindeutigkeitstest, Deadly pattern</translation>
    </message>
    <message>
        <source>Bivalue universal grave</source>
        <translation>Bivalue universal grave</translation>
    </message>
    <message>
        <source>Coloring, single&apos;s chain, colour trap, colour wrap</source>
        <translation>Färben, Coloring, Colour trap, Colour wrap</translation>
    </message>
    <message>
        <source>X-Cycle, fishy cycle</source>
        <translation>X-Cycle, Fishy cycle</translation>
    </message>
    <message>
        <source>AIC, alternating inference chain, nice loop</source>
        <translation>AIC, Alternating inference chain, Nice loop</translation>
    </message>
    <message>
        <source>Two-sector disjoint subsets</source>
        <translation>Two-sector disjoint subsets</translation>
    </message>
    <message>
        <source>ALS, almost locked sets</source>
        <translation>ALS, Almost locked sets</translation>
    </message>
    <message>
        <source>Nishio, contradiction, dynamic chain</source>
        <translation>Nishio, Widerspruch, Dynamic chain</translation>
    </message>
    <message>
        <source>Killer combinations, Kakuro sums</source>
        <translation>Killer-Kombinationen, Kakuro-Summen</translation>
    </message>
    <message>
        <source>Single innie, single outie, 45 test</source>
        <translation>Einzelner Innie, einzelner Outie, 45er-Test</translation>
    </message>
    <message>
        <source>Guessing, trial and error, bifurcation, backtracking, brute force</source>
        <translation>Raten, Versuch und Irrtum, Backtracking, Brute force</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened. Open it again.</source>
        <extracomment>File %1.</extracomment>
        <translation>%1 hat sich seit dem Öffnen geändert. Öffne die Datei noch einmal.</translation>
    </message>
    <message>
        <source>The puzzles of this collection cannot be read.</source>
        <translation>Die Rätsel dieser Sammlung lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>At your pace, this one should take %1.</source>
        <extracomment>“about 5 minutes” as %1.</extracomment>
        <translation>Bei deinem Tempo dürfte es %1 dauern.</translation>
    </message>
    <message>
        <source>There is no hurry. If you are new to this, allow %1.</source>
        <extracomment>“about 5 minutes” as %1.</extracomment>
        <translation>Es eilt nicht. Wenn du neu dabei bist, plane %1 ein.</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Leaves a lesson.</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>What is next?</source>
        <translation>Wie geht es weiter?</translation>
    </message>
    <message>
        <source>I will not say which technique it is. Try the easy ones first, as you would in a game.</source>
        <translation>Ich verrate nicht, welche Technik es ist. Versuche zuerst die leichten, wie im Spiel.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>I do not know this one</source>
        <translation>Das kenne ich nicht</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>Wie schwer ist es?</translation>
    </message>
    <message>
        <source>Rating the puzzle…</source>
        <translation>Das Rätsel wird bewertet …</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>My advice</source>
        <translation>Mein Rat</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Rätsel spielen</translation>
    </message>
    <message>
        <source>Move %1 of %2. Drag along the timeline, or choose a moment from the list.</source>
        <extracomment>Two numbers.</extracomment>
        <translation>Zug %1 von %2. Ziehe an der Zeitleiste oder wähle einen Moment aus der Liste.</translation>
    </message>
    <message>
        <source>The guide has nothing by that name.</source>
        <translation>Dazu steht nichts im Handbuch.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>A puzzle that needs…</source>
        <translation>Ein Rätsel mit …</translation>
    </message>
    <message>
        <source>Puzzles of past days</source>
        <translation>Rätsel früherer Tage</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lesson(s)</source>
        <translation>
            <numerusform>%1 von %n Lektion</numerusform>
            <numerusform>%1 von %n Lektionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Look up a technique</source>
        <translation>Technik nachschlagen</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>Einstufungstest</translation>
    </message>
    <message>
        <source>Mixed practice</source>
        <translation>Gemischte Übung</translation>
    </message>
    <message>
        <source>Put it together</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>A whole puzzle that needs this chapter and nothing harder.</source>
        <translation>Ein ganzes Rätsel, für das du dieses Kapitel brauchst und nichts Schwereres.</translation>
    </message>
    <message>
        <source>Relatives, to read up and practise</source>
        <translation>Verwandtes zum Nachlesen und Üben</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Of a lesson.</extracomment>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <extracomment>Of a lesson.</extracomment>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>Takes a lesson again.</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Read</source>
        <extracomment>Opens the guide.</extracomment>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A tab of the home page.</extracomment>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A date format of Qt: day, month by name, year, time.</extracomment>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove this collection?</source>
        <translation>Diese Sammlung entfernen?</translation>
    </message>
    <message>
        <source>A game that you put aside waits here.</source>
        <translation>Ein Spiel, das du beiseitelegst, wartet hier.</translation>
    </message>
    <message>
        <source>Every game that you solve is kept here, to review or to play again.</source>
        <translation>Jedes gelöste Spiel bleibt hier, für einen Rückblick oder eine neue Runde.</translation>
    </message>
    <message>
        <source>Open a file with several puzzles, or print a booklet. Nonet remembers here which of them you have solved.</source>
        <translation>Öffne eine Datei mit mehreren Rätseln oder drucke ein Heft. Nonet merkt sich hier, welche davon du gelöst hast.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Printed booklet</source>
        <translation>Gedrucktes Heft</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <extracomment>Two counts of puzzles.</extracomment>
        <translation>Gelöst: %1 von %2</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>Above the game in progress.</extracomment>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Ein Rätsel für mich</translation>
    </message>
    <message>
        <source>By technique</source>
        <translation>Nach Technik</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Abtippen</translation>
    </message>
    <message>
        <source>With a check for typos</source>
        <translation>Mit Prüfung auf Tippfehler</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Or paste a puzzle or a link, anywhere</source>
        <translation>Oder füge ein Rätsel oder einen Link ein</translation>
    </message>
    <message>
        <source>From the newspaper</source>
        <translation>Aus der Zeitung</translation>
    </message>
    <message>
        <source>No games with a date yet.</source>
        <translation>Noch keine Spiele.</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Techniken</translation>
    </message>
    <message>
        <source>Your median, week by week</source>
        <translation>Deine typische Zeit, Woche für Woche</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Play a game or take a lesson. Every technique that you use by yourself then shows up here.</source>
        <translation>Spiele ein Rätsel oder mach eine Lektion. Jede Technik, die du selbst anwendest, erscheint dann hier.</translation>
    </message>
    <message>
        <source>Mastered: %1 of the %2 that you have met.</source>
        <extracomment>Two counts of techniques.</extracomment>
        <translation>Gemeistert: %1 der %2, die du kennst.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date format of Qt, as short as can be: day and month.</extracomment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>%1&apos;s puzzle</source>
        <extracomment>A day of the week as %1.</extracomment>
        <translation>Rätsel zum %1</translation>
    </message>
    <message>
        <source>A short test finds the place for you to start.</source>
        <translation>Ein kurzer Test findet den passenden Einstieg für dich.</translation>
    </message>
    <message>
        <source>New to Sudoku?</source>
        <translation>Neu bei Sudoku?</translation>
    </message>
    <message>
        <source>Your next lesson</source>
        <translation>Deine nächste Lektion</translation>
    </message>
    <message>
        <source>You have been through the whole course.</source>
        <translation>Du hast den ganzen Kurs hinter dir.</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Erste Lektion</translation>
    </message>
    <message numerus="yes">
        <source>Review %n due</source>
        <translation>
            <numerusform>%n auffrischen</numerusform>
            <numerusform>%n auffrischen</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first screen.</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>A Puzzle for Me</source>
        <translation>Ein Rätsel für mich</translation>
    </message>
    <message>
        <source>New Puzzle by Technique…</source>
        <translation>Neues Rätsel nach Technik …</translation>
    </message>
    <message>
        <source>How Hard Is This Puzzle?</source>
        <translation>Wie schwer ist dieses Rätsel?</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Placement Test</source>
        <translation>Einstufungstest</translation>
    </message>
    <message>
        <source>Mixed Practice</source>
        <translation>Gemischte Übung</translation>
    </message>
    <message>
        <source>Refresh What Is Due</source>
        <translation>Fälliges auffrischen</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>How to look</source>
        <translation>So suchst du</translation>
    </message>
    <message>
        <source>Now you find one</source>
        <translation>Jetzt du</translation>
    </message>
    <message>
        <source>One more to find, and this time all by yourself.</source>
        <translation>Noch einmal suchen, diesmal ganz allein.</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>It sticks best if you use it at once, in a whole puzzle. Ask for a hint there whenever you like.</source>
        <translation>Am besten bleibt es hängen, wenn du es gleich in einem ganzen Rätsel anwendest. Dort kannst du jederzeit um einen Tipp bitten.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Refresher</source>
        <extracomment>A short round of drills.</extracomment>
        <translation>Auffrischung</translation>
    </message>
    <message>
        <source>Done. What went well will not come up again for a while.</source>
        <translation>Fertig. Was gut lief, kommt eine Weile nicht mehr dran.</translation>
    </message>
    <message>
        <source>A good place for you to start: %1. Every chapter stays open.</source>
        <extracomment>The title of a chapter.</extracomment>
        <translation>Ein guter Einstieg für dich: %1. Alle Kapitel bleiben offen.</translation>
    </message>
    <message>
        <source>Click one of the answers below.</source>
        <translation>Klicke unten eine der Antworten an.</translation>
    </message>
    <message>
        <source>That key writes a digit. The filter is the row of small keys.</source>
        <translation>Diese Taste schreibt eine Ziffer. Der Filter ist die Reihe kleiner Tasten.</translation>
    </message>
    <message>
        <source>No digit yet: this step asks for a click.</source>
        <translation>Hier sollst du nur klicken.</translation>
    </message>
    <message>
        <source>I have removed the others for you.</source>
        <translation>Die übrigen habe ich für dich gestrichen.</translation>
    </message>
    <message>
        <source>That is another filter.</source>
        <translation>Das ist ein anderer Filter.</translation>
    </message>
    <message>
        <source>Click where the stripes are.</source>
        <translation>Klicke dorthin, wo die Streifen sind.</translation>
    </message>
    <message>
        <source>Select %2, and type %1.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Wähle %2 und tippe %1.</translation>
    </message>
    <message>
        <source>Type %1.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Tippe %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <translation>
            <numerusform>Eins fehlt noch.</numerusform>
            <numerusform>Es fehlen noch %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Only supposing</source>
        <translation>Nur angenommen</translation>
    </message>
    <message>
        <source>Somewhere in this puzzle you will need: %1.</source>
        <extracomment>Technique %1.</extracomment>
        <translation>Irgendwo in diesem Rätsel brauchst du: %1.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in the library.</source>
        <translation>Dein angefangenes Spiel bleibt in der Bibliothek.</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Eingefügte Rätsel</translation>
    </message>
    <message>
        <source>No. %1 of %2</source>
        <extracomment>Number %1 of the collection %2.</extracomment>
        <translation>Nr. %1 aus %2</translation>
    </message>
    <message>
        <source>That digit fits there too, but this step is about the %1.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Diese Ziffer passt dort auch, aber in diesem Schritt geht es um die %1.</translation>
    </message>
    <message>
        <source>Your turn: select the cell, and enter its digit.</source>
        <translation>Du bist dran: Wähle das Feld und trage seine Ziffer ein.</translation>
    </message>
    <message>
        <source>There is no hurry. Even a practised player takes %1.</source>
        <extracomment>“about 5 minutes” as %1.</extracomment>
        <translation>Es eilt nicht. Selbst Geübte brauchen %1.</translation>
    </message>
    <message>
        <source>Not everything that looks right is right. Someone says:</source>
        <translation>Nicht alles, was richtig aussieht, stimmt auch. Jemand behauptet:</translation>
    </message>
    <message>
        <source>It does not: a digit has been overlooked. Compare each thing that it says with the board.</source>
        <translation>Leider nicht: Hier wurde eine Ziffer übersehen. Vergleiche jede Behauptung mit dem Gitter.</translation>
    </message>
    <message>
        <source>That one fits, but so does another. Count from 1 to 9.</source>
        <translation>Die passt, aber noch eine andere. Zähle von 1 bis 9.</translation>
    </message>
    <message>
        <source>One of the marked cells could also be %1, which it leaves out. Click that cell.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Eines der markierten Felder könnte auch %1 sein; das wurde übersehen. Klicke dieses Feld an.</translation>
    </message>
    <message>
        <source>It overlooks a cell in which the %1 still fits. Click that cell.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>Hier wurde ein Feld übersehen, in das die %1 noch passt. Klicke es an.</translation>
    </message>
    <message>
        <source>The argument would hold whatever that cell is. Try one that it counts on.</source>
        <translation>Auf dieses Feld kommt es hier nicht an. Versuche eines, auf das sich die Begründung stützt.</translation>
    </message>
    <message>
        <source>Yes: the %1 can still go in %2, so the argument fails.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Ja: Die %1 kann noch in %2 stehen. Die Begründung stimmt also nicht.</translation>
    </message>
    <message>
        <source>There is no flaw this time.</source>
        <translation>Doch, diesmal stimmt es.</translation>
    </message>
    <message>
        <source>The notes are just as it says.</source>
        <translation>Die Notizen sind genau so, wie es behauptet wird.</translation>
    </message>
    <message>
        <source>Here comes another one.</source>
        <translation>Gleich kommt noch eine Behauptung.</translation>
    </message>
    <message>
        <source>Found without a hint: %1 of %2</source>
        <extracomment>Two counts of drills.</extracomment>
        <translation>Ohne Tipp gefunden: %1 von %2</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>Cell %1, digits with “or” %2.</extracomment>
        <translation>%1 kann nur %2 sein.</translation>
    </message>
    <message>
        <source>That cell does not hold the %1.</source>
        <extracomment>Digit %1.</extracomment>
        <translation>In diesem Feld steht keine %1.</translation>
    </message>
    <message>
        <source>Leave the %1 for now: this step removes %2.</source>
        <extracomment>Digit %1, digits %2.</extracomment>
        <translation>Lass die %1 vorerst stehen: In diesem Schritt geht es um %2.</translation>
    </message>
    <message>
        <source>That is right too, for another reason. Now find the one that we are practising: %1.</source>
        <extracomment>The name of a technique.</extracomment>
        <translation>Das stimmt auch, aus einem anderen Grund. Finde jetzt, was wir gerade üben: %1.</translation>
    </message>
    <message>
        <source>The pattern does not rule out the %1 in %2.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Das Muster schließt die %1 in %2 nicht aus.</translation>
    </message>
    <message>
        <source>%2 is the right cell, but another digit than the %1 has to go there.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>%2 ist das richtige Feld, aber dorthin muss eine andere Ziffer als die %1.</translation>
    </message>
    <message>
        <source>Nothing simple shows that the %1 must go in %2. That would be a guess.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Es gibt keinen einfachen Grund, warum die %1 in %2 stehen muss. Das wäre geraten.</translation>
    </message>
    <message>
        <source>singles|no single</source>
        <extracomment>The forms of a word, parted by bars.</extracomment>
        <translation>ein Einer|keinen Einer|die Einer|Einern</translation>
    </message>
    <message>
        <source>Your turn: select a cell, and type the note to remove.</source>
        <translation>Du bist dran: Wähle ein Feld und gib die Notiz ein, die wegfällt.</translation>
    </message>
    <message>
        <source>The struck notes go.</source>
        <translation>Die durchgestrichenen Notizen fallen weg.</translation>
    </message>
    <message>
        <source>Select the cell first, by clicking it.</source>
        <translation>Wähle zuerst das Feld, indem du es anklickst.</translation>
    </message>
    <message>
        <source>On with the course</source>
        <translation>Weiter im Kurs</translation>
    </message>
    <message>
        <source>Compare these cells with the picture: %1.</source>
        <extracomment>Cells %1.</extracomment>
        <translation>Vergleiche diese Felder mit dem Bild: %1.</translation>
    </message>
    <message>
        <source>INPUT is a file, a picture, a puzzle&apos;s text, a link, or - for standard input.</source>
        <translation>EINGABE ist eine Datei, ein Bild, der Text eines Rätsels, ein Link oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>A puzzle from a photo</source>
        <translation>Ein Rätsel vom Foto</translation>
    </message>
    <message>
        <source>Take the picture</source>
        <translation>Das Foto machen</translation>
    </message>
    <message>
        <source>Photograph the whole grid, as flat and as sharp as you can. Drop the picture on the window, or choose From a photo. A screenshot can simply be pasted.</source>
        <translation>Fotografiere das ganze Gitter, möglichst flach und scharf. Zieh das Bild auf das Fenster, oder wähle „Vom Foto“. Ein Bildschirmfoto kannst du einfach einfügen.</translation>
    </message>
    <message>
        <source>Check the reading</source>
        <translation>Das Gelesene prüfen</translation>
    </message>
    <message>
        <source>Nonet asks about each cell that it is unsure of. Enter agrees, and a digit corrects it. Space switches between printed digits, your own and sums.</source>
        <translation>Nonet fragt bei jedem Feld nach, bei dem es unsicher ist. Mit der Eingabetaste bestätigst du, mit einer Ziffer korrigierst du. Die Leertaste wechselt zwischen gedruckten Ziffern, deinen eigenen und Summen.</translation>
    </message>
    <message>
        <source>Your handwriting</source>
        <translation>Deine Handschrift</translation>
    </message>
    <message>
        <source>What you wrote is taken as it stands, even if it is wrong: the first hint then points that out. Small notes are left out.</source>
        <translation>Was du geschrieben hast, wird übernommen, auch wenn es falsch ist: Der erste Tipp weist dann darauf hin. Kleine Notizen bleiben weg.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>Cages and jigsaw regions are read too. For diagonals, dots or lines, choose Add rules and draw them in.</source>
        <translation>Käfige und Freiform-Gebiete werden mitgelesen. Für Diagonalen, Punkte oder Linien wähle „Regeln ergänzen“ und zeichne sie ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) need(s) a second look</source>
        <translation>
            <numerusform>%n Feld ist noch zu prüfen</numerusform>
            <numerusform>%n Felder sind noch zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Bereit zum Spielen</translation>
    </message>
    <message>
        <source>Is the sum in %1 %2? Enter agrees, or type the right one.</source>
        <extracomment>Cell %1, number %2.</extracomment>
        <translation>Steht in %1 die Summe %2? Sonst tippe die richtige.</translation>
    </message>
    <message>
        <source>Yes, it is %1</source>
        <extracomment>A digit or a sum.</extracomment>
        <translation>Ja, %1</translation>
    </message>
    <message>
        <source>Is %1 empty, apart from small notes? Enter agrees, or type its digit.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Ist %1 leer, von kleinen Notizen abgesehen? Sonst tippe die Ziffer.</translation>
    </message>
    <message>
        <source>Yes, it is empty</source>
        <translation>Ja, leer</translation>
    </message>
    <message>
        <source>Is there a printed %2 in %1? Enter agrees, or type the right digit.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Ist in %1 eine %2 gedruckt? Sonst tippe die richtige Ziffer.</translation>
    </message>
    <message>
        <source>Did you write %2 in %1? Enter agrees, or type the right digit.</source>
        <extracomment>Cell %1, digit %2.</extracomment>
        <translation>Hast du in %1 eine %2 geschrieben? Sonst tippe die richtige Ziffer.</translation>
    </message>
    <message>
        <source>Do the outlines around the marked cells match the picture? If not, correct them in the entry grid.</source>
        <translation>Stimmen die Umrisse der markierten Felder mit dem Bild überein? Sonst korrigiere sie unter „Regeln ergänzen“.</translation>
    </message>
    <message>
        <source>Yes, they match</source>
        <translation>Ja, sie stimmen</translation>
    </message>
    <message>
        <source>To correct a cell, click it and type.</source>
        <translation>Um ein Feld zu korrigieren, klicke es an und gib die Ziffer ein.</translation>
    </message>
    <message>
        <source>What is printed has exactly one solution.</source>
        <translation>Das Gedruckte hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>It has several solutions: a printed digit is missing, or a rule such as diagonals.</source>
        <translation>Es hat mehrere Lösungen: Eine gedruckte Ziffer fehlt, oder eine Regel wie die Diagonalen.</translation>
    </message>
    <message numerus="yes">
        <source>The picture has more than %n megapixel(s). Crop it to the puzzle, or make it smaller.</source>
        <translation>
            <numerusform>Das Bild hat mehr als %n Megapixel. Schneide es auf das Rätsel zu, oder verkleinere es.</numerusform>
            <numerusform>Das Bild hat mehr als %n Megapixel. Schneide es auf das Rätsel zu, oder verkleinere es.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nonet cannot open %1 files. Save the picture as JPEG or PNG, or show it on the screen and paste a screenshot.</source>
        <extracomment>A file format, such as HEIC.</extracomment>
        <translation>Nonet kann keine %1-Dateien öffnen. Speichere das Bild als JPEG oder PNG, oder zeige es an und füge ein Bildschirmfoto ein.</translation>
    </message>
    <message>
        <source>This %1 picture is damaged or incomplete. Copy or save it again.</source>
        <extracomment>A file format, such as JPEG.</extracomment>
        <translation>Dieses %1-Bild ist beschädigt oder unvollständig. Kopiere oder speichere es noch einmal.</translation>
    </message>
    <message>
        <source>The part of Nonet that reads pictures cannot be loaded: %1</source>
        <extracomment>Reason %1.</extracomment>
        <translation>Der Teil von Nonet, der Bilder liest, lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>No Sudoku was found in the picture. It must show a whole grid of 4×4, 6×6 or 9×9 cells.</source>
        <translation>Im Bild wurde kein Sudoku gefunden. Es muss ein ganzes Gitter aus 4×4, 6×6 oder 9×9 Feldern zeigen.</translation>
    </message>
    <message>
        <source>needs a second look</source>
        <translation>noch zu prüfen</translation>
    </message>
    <message>
        <source>Open a photo or a screenshot</source>
        <translation>Ein Foto oder Bildschirmfoto öffnen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>Vom Foto</translation>
    </message>
    <message>
        <source>Or drop or paste a picture anywhere</source>
        <translation>Oder Bild hierher ziehen oder einfügen</translation>
    </message>
    <message>
        <source>From a Photo…</source>
        <translation>Vom Foto …</translation>
    </message>
    <message>
        <source>The corners of the grid</source>
        <translation>Die Ecken des Gitters</translation>
    </message>
    <message>
        <source>Bold is printed, blue is yours</source>
        <translation>Fett: gedruckt, blau: von dir</translation>
    </message>
    <message>
        <source>Printed</source>
        <extracomment>What a cell of a picture holds. Space is short.</extracomment>
        <translation>Gedruckt</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Add rules</source>
        <translation>Regeln ergänzen</translation>
    </message>
    <message>
        <source>Go on in the entry grid, to add the marks of other rules or to correct cages and regions</source>
        <translation>Beim Abtippen weitermachen, um die Zeichen anderer Regeln zu ergänzen oder Käfige und Gebiete zu korrigieren</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Dein Bild</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>The sum of this cage lies between %1 and %2.</source>
        <extracomment>The least and the greatest.</extracomment>
        <translation>Die Summe dieses Käfigs liegt zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Where is the grid?</source>
        <translation>Wo ist das Gitter?</translation>
    </message>
    <message>
        <source>Drag the four dots onto its outer corners.</source>
        <translation>Zieh die vier Punkte auf seine äußeren Ecken.</translation>
    </message>
    <message>
        <source>Without a mouse: the arrows move a dot, and Space takes the next.</source>
        <translation>Ohne Maus: Die Pfeiltasten bewegen einen Punkt, die Leertaste wählt den nächsten.</translation>
    </message>
    <message>
        <source>Read the grid</source>
        <translation>Gitter lesen</translation>
    </message>
    <message>
        <source>Grid %1 of %2</source>
        <extracomment>Its number, and how many there are.</extracomment>
        <translation>Gitter %1 von %2</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Move the corners</source>
        <translation>Ecken verschieben</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A picture, by a quarter.</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Sum: %1… Type the second digit, or press Enter.</source>
        <extracomment>Its first digit.</extracomment>
        <translation>Summe: %1 … Tippe die zweite Ziffer, oder drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Losspielen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>Mark its corners</source>
        <translation>Ecken markieren</translation>
    </message>
    <message>
        <source>Much is unclear. Are the corners right, and is the picture upright?</source>
        <translation>Vieles ist unklar. Stimmen die Ecken, und steht das Bild aufrecht?</translation>
    </message>
    <message>
        <source>As it stands, it has no solution.</source>
        <translation>So hat es keine Lösung.</translation>
    </message>
    <message>
        <source>As it stands, it has no solution. Compare the marked cells.</source>
        <translation>So hat es keine Lösung. Vergleiche die markierten Felder.</translation>
    </message>
    <message>
        <source>Back to the Picture</source>
        <translation>Zurück zum Bild</translation>
    </message>
    <message>
        <source>Take the new picture?</source>
        <translation>Das neue Bild nehmen?</translation>
    </message>
    <message>
        <source>Your corrections to this one are not kept.</source>
        <translation>Deine Korrekturen an diesem gehen verloren.</translation>
    </message>
    <message>
        <source>Your picture is put aside.</source>
        <translation>Dein Bild ist beiseitegelegt.</translation>
    </message>
    <message>
        <source>Further rules are under More.</source>
        <translation>Weitere Regeln findest du unter „Mehr“.</translation>
    </message>
    <message>
        <source>Back to the picture</source>
        <translation>Zurück zum Bild</translation>
    </message>
    <message>
        <source>the heading of the pages</source>
        <translation>die Überschrift der Seiten</translation>
    </message>
    <message>
        <source>larger digits and text, and heavier lines</source>
        <translation>größere Ziffern und Schrift, kräftigere Linien</translation>
    </message>
    <message>
        <source>A slip in typing can still give one solution, so do compare it with the original. The Game menu lets you correct it later, too.</source>
        <translation>Auch mit einem Tippfehler kann es genau eine Lösung geben. Vergleiche es also mit der Vorlage. Im Menü „Spiel“ kannst du es auch später noch korrigieren.</translation>
    </message>
    <message>
        <source>Compare the framed cells with the original.</source>
        <translation>Vergleiche die umrahmten Felder mit der Vorlage.</translation>
    </message>
    <message>
        <source>Compare the framed cells with the original, and look for a digit that you have left out.</source>
        <translation>Vergleiche die umrahmten Felder mit der Vorlage und sieh nach, ob du eine Ziffer ausgelassen hast.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Noch nicht fertig</translation>
    </message>
    <message>
        <source>No grid fits these regions, whatever the givens. Compare their outlines with the original.</source>
        <translation>Diese Gebiete lassen sich nicht füllen, ganz gleich mit welchen Vorgaben. Vergleiche ihre Umrisse mit der Vorlage.</translation>
    </message>
    <message>
        <source>These seem to be the labels of regions or cages, but no puzzle stands beside them.</source>
        <translation>Das scheinen die Kennzeichen von Gebieten oder Käfigen zu sein, aber es steht kein Rätsel dabei.</translation>
    </message>
    <message>
        <source>The only grid here is already full, so it is a solution. The puzzle that goes with it is missing, or in a form that Nonet cannot read.</source>
        <translation>Das einzige Gitter hier ist schon voll, also eine Lösung. Das Rätsel dazu fehlt oder hat eine Form, die Nonet nicht lesen kann.</translation>
    </message>
    <message>
        <source>This seems to have cages, in a form that Nonet cannot read. Type the puzzle in, or open a picture of it.</source>
        <translation>Hier scheint es Käfige zu geben, aber in einer Form, die Nonet nicht lesen kann. Tippe das Rätsel ab oder öffne ein Bild davon.</translation>
    </message>
    <message>
        <source>SudokuWiki takes 9×9 classics, jigsaws, killers and puzzles with both diagonals only.</source>
        <translation>SudokuWiki nimmt nur 9×9-Rätsel: klassische, Freiform, Killer und solche mit beiden Diagonalen.</translation>
    </message>
    <message>
        <source>cells without a region</source>
        <translation>Felder ohne Gebiet</translation>
    </message>
    <message>
        <source>The setter&apos;s own solution breaks the usual rules in %1, so this puzzle must have other rules, which Nonet does not support.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Die mitgelieferte Lösung verstößt in %1 gegen die üblichen Regeln. Das Rätsel muss also andere Regeln haben, die Nonet nicht unterstützt.</translation>
    </message>
    <message>
        <source>This SudokuPad link holds its rules only as drawings. Open it in a browser and paste a screenshot, or ask for its f-puzzles link.</source>
        <translation>Dieser SudokuPad-Link enthält die Regeln nur als Zeichnungen. Öffne ihn im Browser und füge ein Bildschirmfoto ein, oder frage nach dem f-puzzles-Link.</translation>
    </message>
    <message>
        <source>This JSON holds no puzzle: it has no key “givens”, and no square or line of cells.</source>
        <translation>Dieses JSON enthält kein Rätsel: Es hat weder den Schlüssel „givens“ noch ein Quadrat oder eine Zeile aus Feldern.</translation>
    </message>
    <message>
        <source>This link does not contain the puzzle itself, and Nonet never downloads anything. Open it in a browser, and paste a screenshot or the puzzle&apos;s digits.</source>
        <translation>Dieser Link enthält nicht das Rätsel selbst, und Nonet lädt nie etwas herunter. Öffne ihn im Browser und füge ein Bildschirmfoto oder die Ziffern des Rätsels ein.</translation>
    </message>
    <message>
        <source>This link is damaged or cut short. Copy all of it again.</source>
        <translation>Dieser Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
        <source>This game was saved by a version of OpenSudoku that Nonet does not know yet.</source>
        <translation>Dieses Spiel stammt aus einer Version von OpenSudoku, die Nonet noch nicht kennt.</translation>
    </message>
    <message>
        <source>This is a spreadsheet, a document or a ZIP archive. Copy the puzzle&apos;s cells from it and paste them, save it as CSV or text, or unpack it.</source>
        <translation>Das ist eine Tabelle, ein Dokument oder ein ZIP-Archiv. Kopiere die Felder des Rätsels daraus und füge sie ein, speichere die Datei als CSV oder Text oder entpacke sie.</translation>
    </message>
    <message>
        <source>This grid is already full, so it is a solution and not a puzzle.</source>
        <translation>Dieses Gitter ist schon voll, also eine Lösung und kein Rätsel.</translation>
    </message>
    <message>
        <source>With the rules that Nonet could read, this puzzle has several solutions. The setter&apos;s own words may hold one more:</source>
        <translation>Mit den Regeln, die Nonet lesen konnte, hat dieses Rätsel mehrere Lösungen. Vielleicht steht eine weitere Regel in seiner Beschreibung:</translation>
    </message>
    <message>
        <source>This puzzle has one solution only because of its candidates. Nonet plays from the givens, and those leave several.</source>
        <translation>Dieses Rätsel ist nur durch seine Kandidaten eindeutig. Nonet geht von den Vorgaben aus, und die lassen mehrere Lösungen zu.</translation>
    </message>
    <message>
        <source>This XML is in the format of a program that Nonet does not know. Copy the puzzle from that program as text, or paste a screenshot of it.</source>
        <translation>Dieses XML hat das Format eines Programms, das Nonet nicht kennt. Kopiere das Rätsel dort als Text oder füge ein Bildschirmfoto davon ein.</translation>
    </message>
    <message>
        <source>A week of Sudoku</source>
        <translation>Eine Woche Sudoku</translation>
    </message>
    <message>
        <source>Mixed Sudoku</source>
        <translation>Sudoku gemischt</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Titel, wenn du magst</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Type the right digit, or 0 for none. The cursor then goes on to %1.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Tippe die richtige Ziffer oder 0 für keine. Danach geht es in %1 weiter.</translation>
    </message>
    <message>
        <source>To correct it, press Delete or click the wrong digit. Until then, what you type goes on in %1.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Drücke zum Korrigieren Entf oder klicke auf die falsche Ziffer. Bis dahin tippst du in %1 weiter.</translation>
    </message>
    <message>
        <source>A digit clashes</source>
        <translation>Eine Ziffer passt nicht</translation>
    </message>
    <message>
        <source>Select the given that is wrong, and type the right one. Your own digits, notes and time are kept.</source>
        <translation>Wähle die falsche Vorgabe aus und tippe die richtige. Deine eigenen Ziffern, deine Notizen und deine Zeit bleiben erhalten.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Correct the Givens…</source>
        <translation>Vorgaben korrigieren …</translation>
    </message>
    <message>
        <source>Copy Link for SudokuWiki</source>
        <translation>Link für SudokuWiki kopieren</translation>
    </message>
    <message>
        <source>No printer is installed. Add one in the system&apos;s settings, or save a PDF.</source>
        <translation>Es ist kein Drucker eingerichtet. Füge in den Systemeinstellungen einen hinzu oder speichere ein PDF.</translation>
    </message>
    <message>
        <source>The booklet is in the library too, so you can open any of its puzzles for a hint.</source>
        <translation>Das Heft liegt auch in der Bibliothek. Dort kannst du jedes Rätsel öffnen und dir einen Tipp holen.</translation>
    </message>
    <message>
        <source>Mix in other kinds</source>
        <translation>Andere Arten dazumischen</translation>
    </message>
    <message>
        <source>Harder from puzzle to puzzle</source>
        <translation>Von Rätsel zu Rätsel schwerer</translation>
    </message>
    <message>
        <source>A week: one for each day</source>
        <translation>Eine Woche: jeden Tag eins</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Level of the last puzzle</source>
        <translation>Stufe des letzten Rätsels</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>The link is copied. It opens this position in SudokuWiki&apos;s solver.</source>
        <translation>Der Link ist kopiert. Er öffnet diese Stellung im Lösungsprogramm von SudokuWiki.</translation>
    </message>
    <message>
        <source>The cages in %1 show that %2 = %3.</source>
        <extracomment>Houses %1, a sum of cells %2, total %3.</extracomment>
        <translation>Die Käfige in %1{dat} zeigen: %2 = %3.</translation>
    </message>
    <message>
        <source>Then the cage of %1 at %2 cannot do without the %3. Wherever it goes in the cage, it takes the %3 from %4.</source>
        <extracomment>Total %1, cell %2, digit %3, cells %4.</extracomment>
        <translation>Dann kommt der %1er-Käfig bei %2 nicht ohne die %3 aus. Wo auch immer sie im Käfig steht, schließt sie die %3 in %4 aus.</translation>
    </message>
    <message>
        <source>These cells now cannot do without the %1. Wherever it goes among them, it takes the %1 from %2.</source>
        <extracomment>Digit %1, cells %2.</extracomment>
        <translation>Diese Felder kommen jetzt nicht ohne die %1 aus. Wo auch immer sie dort steht, schließt sie die %1 in %2 aus.</translation>
    </message>
    <message>
        <source>That now rules out %1.</source>
        <extracomment>A list of “digits in cell”.</extracomment>
        <translation>Das schließt jetzt %1 aus.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input. Try a part of it.</source>
        <translation>Für diese Eingabe reicht der Arbeitsspeicher nicht. Versuch es mit einem Teil davon.</translation>
    </message>
    <message>
        <source>Click the first link to see those before it.</source>
        <translation>Klicke auf das erste Glied, um die früheren zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more link(s). Click the last one above to go on.</source>
        <translation>
            <numerusform>Noch %n Glied. Klicke oben auf das letzte, um weiterzulesen.</numerusform>
            <numerusform>Noch %n Glieder. Klicke oben auf das letzte, um weiterzulesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type row by row. 0, a dot or Space skips a cell, and Enter starts the next row. If a row has slipped by one cell, %1+Left or %1+Right shifts it back.</source>
        <extracomment>The key Ctrl or Cmd as %1.</extracomment>
        <translation>Tippe Zeile für Zeile. 0, Punkt oder Leertaste überspringen ein Feld, die Eingabetaste beginnt die nächste Zeile. Ist eine Zeile um ein Feld verrutscht, schieben %1+Links und %1+Rechts sie zurück.</translation>
    </message>
    <message>
        <source>Press %1+P in a game to print it, with or without your progress. Save PDF writes the same page to a file.</source>
        <extracomment>The key Ctrl or Cmd as %1.</extracomment>
        <translation>Drücke im Spiel %1+P, um es zu drucken, mit oder ohne deinen Spielstand. „PDF speichern“ schreibt dieselbe Seite in eine Datei.</translation>
    </message>
    <message>
        <source>Cmd</source>
        <extracomment>The key.</extracomment>
        <translation>Cmd</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <extracomment>The key.</extracomment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Select all the cells of a shaded region, by dragging or with %1 and clicks. A right click removes it.</source>
        <extracomment>The key Ctrl or Cmd as %1.</extracomment>
        <translation>Wähle alle Felder eines getönten Gebiets, durch Ziehen oder mit %1 und Klicks. Ein Rechtsklick entfernt es.</translation>
    </message>
    <message>
        <source>Drag, %1+click</source>
        <extracomment>The key Ctrl or Cmd as %1.</extracomment>
        <translation>Ziehen, %1+Klick</translation>
    </message>
    <message>
        <source>Zoom a large board in and out. %1 and the wheel do too; the wheel alone moves it</source>
        <extracomment>The key Ctrl or Cmd as %1.</extracomment>
        <translation>Ein großes Gitter vergrößern und verkleinern. Das geht auch mit %1 und Mausrad; das Rad allein verschiebt es</translation>
    </message>
    <message>
        <source>Larger and smaller text</source>
        <translation>Größere und kleinere Schrift</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 (LGPL 3), OpenCV (Apache 2.0), Boost (Boost Software License) and the typeface Inter (SIL Open Font License). It never goes online.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt %1 (LGPL 3), OpenCV (Apache 2.0), Boost (Boost Software License) und die Schrift Inter (SIL Open Font License). Sie geht nie ins Internet.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <comment>text</comment>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <comment>text</comment>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>colours</comment>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Salbei</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosé</translation>
    </message>
    <message>
        <source>High contrast, with heavy digits and lines</source>
        <translation>Hoher Kontrast, mit kräftigen Ziffern und Linien</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Tint the regions of a jigsaw</source>
        <translation>Gebiete im Freiform-Sudoku einfärben</translation>
    </message>
    <message>
        <source>Tint the cages of a killer</source>
        <translation>Käfige im Killer-Sudoku einfärben</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Notes and hints</source>
        <translation>Notizen und Tipps</translation>
    </message>
    <message>
        <source>Choose a puzzle or a lesson. Your game is kept.</source>
        <translation>Wähle ein Rätsel oder eine Lektion. Dein Spiel bleibt erhalten.</translation>
    </message>
    <message>
        <source>A puzzle that suits what you know.</source>
        <translation>Ein Rätsel, das zu deinem Können passt.</translation>
    </message>
    <message>
        <source>A puzzle that needs a technique of your choice.</source>
        <translation>Ein Rätsel, für das du eine Technik deiner Wahl brauchst.</translation>
    </message>
    <message>
        <source>Stops the clock and hides the board.</source>
        <translation>Hält die Uhr an und verdeckt das Gitter.</translation>
    </message>
    <message>
        <source>Takes back your last move.</source>
        <translation>Nimmt deinen letzten Zug zurück.</translation>
    </message>
    <message>
        <source>Makes the move again that you took back.</source>
        <translation>Führt den zurückgenommenen Zug wieder aus.</translation>
    </message>
    <message>
        <source>Empties the selected cells.</source>
        <translation>Leert die gewählten Felder.</translation>
    </message>
    <message>
        <source>Notes in every empty cell the digits that still fit.</source>
        <translation>Notiert in jedem leeren Feld die Ziffern, die noch passen.</translation>
    </message>
    <message>
        <source>Fills every cell that is certain at a glance.</source>
        <translation>Füllt jedes Feld, das auf einen Blick feststeht.</translation>
    </message>
    <message>
        <source>Writes the digit that belongs in a cell.</source>
        <translation>Trägt die Ziffer ein, die in ein Feld gehört.</translation>
    </message>
    <message>
        <source>Writes small notes, each digit in a place of its own.</source>
        <translation>Schreibt kleine Notizen, jede Ziffer an ihren eigenen Platz.</translation>
    </message>
    <message>
        <source>Writes small notes in the middle: all that a cell can be.</source>
        <translation>Schreibt kleine Notizen in die Mitte: alles, was im Feld möglich ist.</translation>
    </message>
    <message>
        <source>Colours cells and notes, to keep track of an idea.</source>
        <translation>Färbt Felder und Notizen, um einen Gedanken festzuhalten.</translation>
    </message>
    <message>
        <source>Pick a digit once, then click each cell that gets it.</source>
        <translation>Wähle eine Ziffer und klicke dann jedes Feld an, in das sie soll.</translation>
    </message>
    <message>
        <source>Lights up the cells in which a digit can still go.</source>
        <translation>Hebt die Felder hervor, in die eine Ziffer noch passt.</translation>
    </message>
    <message>
        <source>Lights up the cells in which just two digits fit.</source>
        <translation>Hebt die Felder hervor, in die genau zwei Ziffern passen.</translation>
    </message>
    <message>
        <source>Joins two cells where the digit must be in one of them.</source>
        <translation>Verbindet zwei Felder, wenn die Ziffer in einem davon stehen muss.</translation>
    </message>
    <message>
        <source>Shows a part of the board larger.</source>
        <translation>Zeigt einen Teil des Gitters größer.</translation>
    </message>
    <message>
        <source>Shows more of the board.</source>
        <translation>Zeigt mehr vom Gitter.</translation>
    </message>
    <message>
        <source>A nudge at first, and more each time you ask.</source>
        <translation>Erst ein Denkanstoß, und bei jeder Nachfrage mehr.</translation>
    </message>
    <message>
        <source>Looks for a different step.</source>
        <translation>Sucht einen anderen Schritt.</translation>
    </message>
    <message>
        <source>Shows the way to the digit of the selected cell.</source>
        <translation>Zeigt den Weg zur Ziffer des gewählten Feldes.</translation>
    </message>
    <message>
        <source>Says whether you have made a mistake, but not where.</source>
        <translation>Sagt, ob du einen Fehler gemacht hast, aber nicht, wo.</translation>
    </message>
    <message>
        <source>Ask why, see every move, or try something out.</source>
        <translation>Frag nach dem Warum, sieh alle Züge oder probiere etwas aus.</translation>
    </message>
    <message>
        <source>Walks through the solution. Your game stays as it is.</source>
        <translation>Führt durch die Lösung. Dein Spiel bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Asks you what to look for, from the simple to the hard.</source>
        <translation>Fragt der Reihe nach ab, wonach du suchen kannst.</translation>
    </message>
    <message>
        <source>Shows the board one step earlier.</source>
        <translation>Zeigt das Gitter einen Schritt früher.</translation>
    </message>
    <message>
        <source>Makes this step, and explains the next.</source>
        <translation>Führt diesen Schritt aus und erklärt den nächsten.</translation>
    </message>
    <message>
        <source>Skips the cells that are certain at a glance.</source>
        <translation>Überspringt die Felder, die auf einen Blick feststehen.</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Usual Text Size</source>
        <translation>Normale Schriftgröße</translation>
    </message>
    <message>
        <source>Copy, save or print this puzzle.</source>
        <translation>Dieses Rätsel kopieren, speichern oder drucken.</translation>
    </message>
    <message>
        <source>Switch between dark and light.</source>
        <translation>Zwischen Dunkel und Hell wechseln.</translation>
    </message>
    <message>
        <source>The text is as large as it can be on this screen.</source>
        <translation>Für größere Schrift ist der Bildschirm zu klein.</translation>
    </message>
    <message>
        <source>The text is as small as it can be.</source>
        <translation>Die kleinste Schrift ist erreicht.</translation>
    </message>
    <message>
        <source>This step is about the cell that flashes. Click it first.</source>
        <translation>Hier geht es um das Feld, das aufblinkt. Klicke es zuerst an.</translation>
    </message>
    <message>
        <source>The %1 in %2 leads to a contradiction.</source>
        <extracomment>Digit %1, cell %2.</extracomment>
        <translation>Die %1 in %2 führt zu einem Widerspruch.</translation>
    </message>
    <message>
        <source>When I say %1, I mean the cell in row 2 and column 3.</source>
        <extracomment>Cell %1.</extracomment>
        <translation>Mit %1 meine ich das Feld in Zeile 2 und Spalte 3.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <extracomment>The size of the text.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Click for the usual size.</source>
        <translation>Ein Klick stellt die normale Größe ein.</translation>
    </message>
    <message numerus="yes">
        <source>Mistake(s)</source>
        <translation>
            <numerusform>Fehler</numerusform>
            <numerusform>Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hint(s)</source>
        <translation>
            <numerusform>Tipp</numerusform>
            <numerusform>Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Test me</source>
        <extracomment>Leads to the placement test.</extracomment>
        <translation>Teste mich</translation>
    </message>
    <message>
        <source>Shows every tool, as on harder puzzles.</source>
        <translation>Zeigt alle Werkzeuge, wie bei schwereren Rätseln.</translation>
    </message>
    <message>
        <source>For a row whose digits have slipped by one cell.</source>
        <translation>Für eine Zeile, deren Ziffern um ein Feld verrutscht sind.</translation>
    </message>
    <message>
        <source>All Tools for Beginners Too</source>
        <translation>Alle Werkzeuge auch beim Einstieg</translation>
    </message>
    <message>
        <source>Leaves the cell empty, and goes on to the next.</source>
        <translation>Lässt das Feld leer und geht zum nächsten.</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Mehr Werkzeuge</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Highlight</source>
        <extracomment>A submenu of filters, such as &quot;Cells with Two Candidates&quot;.</extracomment>
        <translation>Hervorheben</translation>
    </message>
</context>
</TS>
