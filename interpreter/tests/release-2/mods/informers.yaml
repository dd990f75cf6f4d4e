format: 1
mod: informers
for: smugglers
about: The informer plays alone against the rest, and no crew shares anything.
remove: { teams: [Gannet, Petrel] }
teams:
  Crown: seats.filter(|seat| seat.role == "informer")
  Crew: seats.filter(|seat| seat.role != "informer")
patch:
  zones: { cellar: { per: seat } }
  vars: { purse: { per: seat } }
  kinds: { ware: { checks: { a ware weighs something: ~ } } }
measures:
  wares in hand: me.hand.len
bots:
  carrier:
    moves: { land: lot.len }
