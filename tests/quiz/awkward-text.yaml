title: "/7/8 <b>A&B</b> ]]>/"
puzzles:
  - kind: disc-on-move
    discs: 4
    move: [8, 12]
    text: &awkward "]]> <script>x</script> {1:SA:=x} {#1} 3*4 & [blank1] ______ @@PLUGINFILE@@ \"q\""
    solution: *awkward
  - kind: minimum-moves
    discs: 3
    text: *awkward
