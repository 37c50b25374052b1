chapter Dusk

character odile "Odile" color "#f2b866" ^g95u7m
character wren "Wren" color "#7fd1c0" ^udlkgl
character you "{name}" color "#c9c2f0" ^q9xhpo

var name = "Ash" ^9qdkhx
// How far Odile has come to think of you as a person rather than a form.
var warmth = 0 ^d53q5y
var knows_rule = false ^t6cibu
var knows_ledger = false ^hk6bqd

// The railway's clerk reaches Vesper Halt on the last night of the line, with one crate and one form.
scene arrival ^5crz3q
  background platform_dusk with fade 1.5
  music last_train fade 2
  ambience wind fade 3
  title Lost Property ^1vt0wk
  > The line to Vesper Halt closes at six tomorrow morning. ^vmpk7r
  + The railway has sent you up the mountain with a crate, a form, and a sandwich. ^v5tofo
  > The form is for whatever has been left behind in a hundred and nine years. It has four lines. ^h4jnvy
  show odile calm at right with dissolve
  odile: You'll be Head Office. I expected someone taller, or else a letter. ^xthg38
  ask name "She has a pencil ready. What name do you give?" ^28ybcb
  odile: {name}. I'll put you down as [i]arrived[/i]. ^13ynbq
  choice
    odile: Odile Marchetti, stationmaster. Until breakfast. ^qhykdf
    * "I'm sorry about the line." ^0m8te0
      set warmth += 1
      odile (smile): Are you? There's no box for that on your form. ^w96zq7
      odile: Write it in the margin. That's where I keep most things. ^5ohg0i
    * "I'm here for the lost property." ^xg3o78
      odile (stern): Then you have brought too much crate. ^dt11lh
  jump the_passenger

// One passenger has got off as well, carrying a ticket older than he is.
scene the_passenger ^m7mmtt
  > Behind you, someone is apologising to a door. ^8m32iq
  show wren worried at left with slide
  wren: Sorry. Is this Vesper? I've been on three trains and something that I think was for milk. ^n63yji
  odile (calm): It is. There's nothing down until morning, and nothing after that at all. ^ty9ovv
  wren (calm): That's all right. I only came to collect something. ^5ed6md
  > He holds out a slip of green card, worn as soft as cloth. ^hvq4pw
  wren: It was in my grandfather's wallet, behind the photographs. Anton Weiss? ^06hzyu
  show odile moved
  wait 0.8
  > She does not look at the card. The wind goes the whole length of the platform before she answers. ^e7u2gk
  odile: [i]Was[/i]. ^juilzf
  wren (worried): In February. ^loekdd
  odile (stern): I see.[pause] The office is this way. Mind the step; nobody ever has. ^hyqxfb
  jump the_office
