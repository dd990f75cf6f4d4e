format: 1
for: brooks
about: Both seats play together.
teams: { Wardens: all }
