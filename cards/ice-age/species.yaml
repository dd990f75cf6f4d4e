format: 1
kind: species
# SOURCES.md says which figures were read from a printed card; the rest are ours.
cards:
- id: dwarf-birch
  name: Dwarf birch
  latin: Betula nana
  points: 2
  scale: 7
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra, forest]
  climates: [arctic, cold]
  unchecked: [terrains]

- id: mountain-avens
  name: Mountain avens
  latin: Dryas octopetala
  points: 2
  scale: 5
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra, grassland]
  climates: [arctic, cold]
  unchecked: [terrains]

- id: arctic-poppy
  name: Arctic poppy
  latin: Papaver radicatum
  points: 2
  scale: 5
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra, grassland]
  climates: [arctic, cold]
  unchecked: [terrains, climates]

- id: trembling-aspen
  name: Trembling aspen
  latin: Populus tremuloides
  points: 2
  scale: 9
  rank: 1
  diet: plant
  move: 0
  terrains: [forest, grassland]
  climates: [arctic, cold]
  unchecked: [terrains]

- id: arctic-willow
  name: Arctic willow
  latin: Salix arctica
  points: 2
  scale: 5
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra, freshwater]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: purple-saxifrage
  name: Purple saxifrage
  latin: Saxifraga oppositifolia
  points: 3
  scale: 4
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: reindeer-lichen
  name: Reindeer lichen
  latin: Cladonia rangiferina
  points: 2
  scale: 4
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra, forest]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: common-cottongrass
  name: Common cottongrass
  latin: Eriophorum angustifolium
  points: 1
  scale: 6
  rank: 1
  diet: plant
  move: 0
  terrains: [tundra, freshwater]
  climates: [arctic, cold, temperate]
  unchecked: [scale, diet, terrains, climates]

- id: fringed-sage
  name: Fringed sage
  latin: Artemisia frigida
  points: 3
  scale: 5
  rank: 1
  diet: plant
  move: 0
  terrains: [grassland]
  climates: [cold, temperate]
  unchecked: [scale, diet, terrains, climates]

- id: altai-fescue
  name: Altai fescue
  latin: Festuca altaica
  points: 2
  scale: 6
  rank: 1
  diet: plant
  move: 0
  terrains: [grassland, tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: bellardi-bog-sedge
  name: Bellardi bog sedge
  latin: Carex myosuroides
  points: 2
  scale: 5
  rank: 1
  diet: plant
  move: 0
  terrains: [grassland, tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: white-spruce
  name: White spruce
  latin: Picea glauca
  points: 3
  scale: 9
  rank: 1
  diet: plant
  move: 0
  terrains: [forest]
  climates: [cold, temperate]
  unchecked: [scale, diet, terrains, climates]

- id: woolly-mammoth
  name: Woolly mammoth
  latin: Mammuthus primigenius
  points: 4
  scale: 9
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra, grassland]
  climates: [arctic, cold]
  extinct: true
  unchecked: [terrains, climates]

- id: american-mastodon
  name: American mastodon
  latin: Mammut americanum
  points: 5
  scale: 9
  rank: 2
  diet: herbivore
  move: 2
  terrains: [forest]
  climates: [cold, temperate]
  extinct: true
  unchecked: [terrains, climates]

- id: yukon-wild-horse
  name: Yukon wild horse
  latin: Equus lambei
  points: 4
  scale: 8
  rank: 2
  diet: herbivore
  move: 3
  terrains: [grassland, tundra]
  climates: [cold]
  extinct: true
  unchecked: [terrains]

- id: saiga-antelope
  name: Saiga antelope
  latin: Saiga tatarica
  points: 5
  scale: 6
  rank: 2
  diet: herbivore
  move: 2
  terrains: [grassland]
  climates: [cold, temperate]
  unchecked: [terrains, climates]

- id: arctic-ground-squirrel
  name: Arctic ground squirrel
  latin: Urocitellus parryii
  points: 6
  scale: 5
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra]
  climates: [cold]
  unchecked: [terrains]

- id: reindeer
  name: Reindeer
  latin: Rangifer tarandus
  points: 4
  scale: 7
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra, forest]
  climates: [arctic, cold]
  unchecked: [terrains]

- id: woolly-rhinoceros
  name: Woolly rhinoceros
  latin: Coelodonta antiquitatis
  points: 4
  scale: 9
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra, grassland]
  climates: [arctic, cold]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: irish-elk
  name: Irish elk
  latin: Megaloceros giganteus
  points: 4
  scale: 8
  rank: 2
  diet: herbivore
  move: 2
  terrains: [grassland, forest]
  climates: [cold, temperate]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: aurochs
  name: Aurochs
  latin: Bos primigenius
  points: 5
  scale: 8
  rank: 2
  diet: herbivore
  move: 2
  terrains: [forest, grassland]
  climates: [temperate]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: steppe-bison
  name: Steppe bison
  latin: Bison priscus
  points: 5
  scale: 8
  rank: 2
  diet: herbivore
  move: 2
  terrains: [grassland, tundra]
  climates: [cold]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: muskox
  name: Muskox
  latin: Ovibos moschatus
  points: 5
  scale: 8
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: giant-beaver
  name: Giant beaver
  latin: Castoroides ohioensis
  points: 4
  scale: 7
  rank: 2
  diet: herbivore
  move: 1
  terrains: [freshwater, forest]
  climates: [cold, temperate]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: mountain-hare
  name: Mountain hare
  latin: Lepus timidus
  points: 3
  scale: 6
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra, forest, grassland]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: collared-lemming
  name: Collared lemming
  latin: Dicrostonyx torquatus
  points: 5
  scale: 4
  rank: 2
  diet: herbivore
  move: 1
  terrains: [tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: rock-ptarmigan
  name: Rock ptarmigan
  latin: Lagopus muta
  points: 5
  scale: 5
  rank: 2
  diet: herbivore
  move: 2
  terrains: [tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: cave-lion
  name: Cave lion
  latin: Panthera spelaea
  points: 6
  scale: 8
  rank: 3
  diet: carnivore
  move: 2
  terrains: [tundra, grassland, forest]
  climates: [arctic, cold]
  extinct: true
  abilities: [any-size, avoids-cave-bear]
  unchecked: [terrains]

- id: european-sabre-toothed-cat
  name: European sabre-toothed cat
  latin: Homotherium latidens
  points: 8
  scale: 7
  rank: 3
  diet: carnivore
  move: 2
  terrains: [grassland, forest]
  climates: [cold]
  extinct: true
  abilities: [any-size]
  unchecked: [terrains]

- id: dire-wolf
  name: Dire wolf
  latin: Canis dirus
  points: 7
  scale: 8
  rank: 3
  diet: carnivore
  move: 3
  terrains: [grassland, forest]
  climates: [cold]
  extinct: true
  abilities: [any-size]
  unchecked: [terrains]

- id: wolverine
  name: Wolverine
  latin: Gulo gulo
  points: 7
  scale: 7
  rank: 3
  diet: carnivore
  move: 2
  terrains: [tundra, forest]
  climates: [arctic, cold]
  unchecked: [terrains]

- id: grey-wolf
  name: Grey wolf
  latin: Canis lupus
  points: 5
  scale: 7
  rank: 3
  diet: carnivore
  move: 2
  terrains: [tundra, forest, grassland]
  climates: [arctic, cold, temperate]
  unchecked: [terrains]

- id: arctic-fox
  name: Arctic fox
  latin: Vulpes lagopus
  points: 4
  scale: 6
  rank: 3
  diet: omnivore
  move: 2
  terrains: [tundra]
  climates: [arctic, cold]
  unchecked: [terrains]

- id: snowy-owl
  name: Snowy owl
  latin: Bubo scandiacus
  points: 8
  scale: 6
  rank: 3
  diet: carnivore
  move: 2
  terrains: [tundra]
  climates: [arctic, cold]
  unchecked: [scale, diet, terrains, climates]

- id: giant-short-faced-bear
  name: Giant short-faced bear
  latin: Arctodus simus
  points: 7
  scale: 8
  rank: 3
  diet: carnivore
  move: 2
  terrains: [grassland, forest]
  climates: [cold, temperate]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: cave-bear
  name: Cave bear
  latin: Ursus spelaeus
  points: 3
  scale: 8
  rank: 3
  diet: omnivore
  move: 2
  terrains: [forest, grassland]
  climates: [cold, temperate]
  extinct: true
  unchecked: [scale, diet, terrains, climates]

- id: neanderthal
  name: Neanderthal
  latin: Homo neanderthalensis
  points: 3
  scale: 7
  rank: 3
  diet: omnivore
  move: 2
  terrains: [forest, grassland]
  climates: [cold, temperate]
  extinct: true
  unchecked: [scale, diet, terrains, climates]
