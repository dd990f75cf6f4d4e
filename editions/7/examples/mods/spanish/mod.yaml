format: 1
mod: spanish
for: phylogenome
about: A few cards in Spanish. Ids stay as they are, so saves, scenarios and other mods still work.

patch:
  cards:
    maize: { name: Maíz }
    honey-bee: { name: Abeja melífera }
    arctic-fox: { name: Zorro ártico }
    plague:
      name: Plaga
      text: Descarta una especie que sea un cultivo.
    publication:
      name: Publicación
      text: Pon esta carta bajo una especie. Sus puntos se multiplican por {factor}.
