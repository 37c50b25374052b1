chapter Dusk

character odile "Odile" color "#f2b866"
character wren "Wren" color "#7fd1c0"
character you "{name}" color "#c9c2f0"

var name = "Ash"
// How far Odile has come to think of you as a person rather than a form.
var warmth = 0
var knows_rule = false
var knows_ledger = false

// The railway's clerk reaches Vesper Halt on the last night of the line, with one crate and one form.
scene arrival
  background platform_dusk with fade 1.5
  music last_train fade 2
  ambience wind fade 3
  title Lost Property
  > The line to Vesper Halt closes at six tomorrow morning.
  + The railway has sent you up the mountain with a crate, a form, and a sandwich.
  > The form is for whatever has been left behind in a hundred and nine years. It has four lines.
  show odile calm at right with dissolve
  odile: You'll be Head Office. I expected someone taller, or else a letter.
  ask name "She has a pencil ready. What name do you give?"
  odile: {name}. I'll put you down as [i]arrived[/i].
  choice
    odile: Odile Marchetti, stationmaster. Until breakfast.
    * "I'm sorry about the line."
      set warmth += 1
      odile (smile): Are you? There's no box for that on your form.
      odile: Write it in the margin. That's where I keep most things.
    * "I'm here for the lost property."
      odile (stern): Then you have brought too much crate.
  jump the_passenger

// One passenger has got off as well, carrying a ticket older than he is.
scene the_passenger
  > Behind you, someone is apologising to a door.
  show wren worried at left with slide
  wren: Sorry. Is this Vesper? I've been on three trains and something that I think was for milk.
  odile (calm): It is. There's nothing down until morning, and nothing after that at all.
  wren (calm): That's all right. I only came to collect something.
  > He holds out a slip of green card, worn as soft as cloth.
  wren: It was in my grandfather's wallet, behind the photographs. Anton Weiss?
  show odile moved
  wait 0.8
  > The wind goes the whole length of the platform before she answers.
  odile: [i]Was[/i].
  wren (worried): In February.
  odile (stern): I see.[pause] The office is this way. Mind the step; nobody ever has.
  jump the_office
