app:
  title: This app
  text: "Board Games {version} is an unofficial fan project. It is not made, approved or supported by the games’ designers or publishers, and holds none of their art or text. If you enjoy a game here, please buy its box.\nThe Korean text is model-translated."
games:
  title: The games
  text: |-
    Alhambra: Dirk Henn, Queen Games
    Harmonies: Johan Benvenuto, Libellud
    Ark Nova: Mathias Wigge, Feuerland Spiele
terms:
  title: Terms of use
  text: "The code, the sounds and our own art are © The boardgames authors, under the MIT licence. It grants nothing in the games’ designs, and the pictures adapted from OpenMoji stay under CC BY-SA 4.0."
lists:
  title: Figures checked against
  text: |-
    Board Game Arena’s definitions
    Alhambra: lukfugl/alhambra, czuczi/alhambra_szerver
    Ark Nova: Ender-Wiggin2019/Next-Ark-Nova-Cards, torbjorv/ark-nova-for-llms
credits:
  title: Made with
  text: |-
    Animal pictures: OpenMoji, CC BY-SA 4.0, recoloured and retouched
    Fonts: Noto Sans KR and Noto Serif KR, SIL Open Font License 1.1
    Qt (PySide6), LGPL 3.0, © The Qt Company Ltd. and other contributors
    Portions © The FreeType Project
licences:
  name: Licences
  works: Works
  note: The licences of this app and of the works that it uses, in their owners’ words.
  declared: "This package came without the text of its licence. It names this one:\n\n{licence}"
