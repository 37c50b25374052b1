character ada "Ada"
var trust = 0

scene hall
  background "#123"
  ada: Good evening. ^a96nyx
  label top
  choice
    * {once} Smile
      set trust += 1
      jump .top
    * Go up
      call attic("dusty")
  end out "Out"

scene attic(state)
  > The loft is {state}. ^pk0mw2
  > Trust is {trust}.
  return
