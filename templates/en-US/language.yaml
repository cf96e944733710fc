# American English: the British wording, respelt.
names: [English (US), English, American English]
based_on: en-GB
paper: letter

words:
  disc: {one: disk, other: disks}
  smaller disc: {one: smaller disk, other: smaller disks}
  mark: {one: point, other: points}
  pupil: {one: student, other: students}

# Whole words to swap in the templates that this language inherits.
spelling:
  disc: disk
  discs: disks
  marks: points
  marking: grading
  neighbouring: neighboring
  pupil: student
  pupils: students
  tick: check
  towards: toward
