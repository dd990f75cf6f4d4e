format: 1
words:
  "Post roads": "Caminos de posta"
  "The horses have no oats.": "Los caballos no tienen avena."
  "{me} delivers a letter.": "{me} entrega una carta."
