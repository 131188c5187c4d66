twist-favourite = The favourite
twist-chain = The chain
twist-haul = The big haul
twist-gilded = Gilded cells
twist-avalanche = The avalanche
twist-wilds = Wild day
twist-rainbow = The rainbow
rule-favourite = Today a rune of one type is worth 40, not 10: { $rune }.
rule-chain = Match one type again and again: ×2, ×3, up to ×5.
rule-haul = Each rune past the third that goes at once adds 60, not 20.
rule-gilded = Each rune matched on a gilded cell adds 60.
rule-avalanche = Cascades score ×3, ×5, ×7 and so on.
rule-wilds = Wild runes fall, and fit into any line.
rule-rainbow = Match all five types for 300. Only the lines that your swaps make count, not those of cascades.
state-chain = The chain so far: { $state }
state-gilded = Gilded: { $state }
state-rainbow = The rainbow still needs: { $state }
par = Par { $par }
share = { $percent }% of par
opening = The runes above the board fall next.
progress = { $score } of par { $par } · { $left } { $left ->
        [one] swap
       *[other] swaps
    } left
finished = { $score } of par { $par } { $stars }
made-par = You made par!
missed-star = { $stars ->
        [0] You were { $points } short of the first star. Cascades score the most.
       *[other] You were { $points } short of the next star.
    }
cascade = cascade { $runes }
bonus = rainbow { $points }
redealt = No swap was left, so a new board has fallen.
legend = { $letters }. The ↓ rows fall next, the lower one first.
solution-title = { $twist }: the best solution
