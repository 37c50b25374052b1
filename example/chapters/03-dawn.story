chapter Dawn

// The last train is due, and the form still needs an answer: whose box is it?
scene first_light
  background platform_dawn with fade 2
  ambience wind fade 3
  show wren calm at left
  show odile calm at right with dissolve
  > At ten to six she puts out the lamps, in order, as though they would be wanted again.
  sound bell
  odile: Line one, {name}. [i]Article, and how disposed of.[/i][if warmth >= 2] Take your time. I've held trains for less.[/if]
  choice
    > The box sits on the bench between the three of you.
    * {if knows_ledger and knows_rule} "He never lost it. He handed it in."
      jump regulation_twelve
    * "Returned to the owner's family."
      jump sent_home
    * "I found nothing to report."
      jump left_open

// The truth: the box was a present, from a man too shy to give it.
scene regulation_twelve
  you: Green is a finder's receipt. He had it made, he handed it in, and he asked about Regulation Twelve. Twice.
  wren (worried): What's Regulation Twelve?
  odile (moved): Ninety days. And then it belongs to the...
  > She stops. She has never in her life left a regulation unfinished.
  wren: So he was waiting for you to write.
  odile: And I was keeping it safe for him.[pause] Oh, the [i]stupid[/i] man. Oh, the pair of us.
  > She laughs until she has to hold on to the lamp post. Then she takes your pencil and signs for it, forty-one years late.
  show wren smile
  show odile smile with dissolve
  odile: Change at the junction for the sea. You'll sit with me, young man, and tell me how he washed up.
  background platform_dawn with dissolve 2
  > The last train leaves Vesper Halt four minutes late. There is nobody left to write it down.
  end hers "Regulation Twelve"

// Odile completes her record, and Wren takes the box home.
scene sent_home
  > She wraps it in the last of the brown paper, and takes a long time over the string.
  odile (smile): Six thousand and thirteen. That's everything.
  wren (worried): I could bring it to see you. If you'd like.
  if warmth >= 1
    odile: You might leave it behind, now and then. People do.
    wren (smile): I'm very forgetful.
  else
    odile (calm): No need. I know how it goes.
  background platform_dawn with dissolve 2
  > All the way down the mountain, under the noise of the wheels, somebody is whistling.
  end returned "Sent Home"

// The clerk looks the other way, and the office stays open.
scene left_open
  odile (stern): That is a false return, {name}.
  you: It's a very small form.
  > Wren looks at the green card, and puts it back behind the photographs.
  wren (smile): I can't have described it properly. I'll have to come again. Is there a bus?
  odile (smile): Thursdays. It's dreadful.
  background platform_dusk with fade 2
  > They take up the rails in the spring. But walkers say that there is a lamp at Vesper Halt, and an office that keeps its hours.
  > It has one article outstanding.
  end open "One Article Outstanding"
