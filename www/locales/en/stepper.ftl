### The stepper. The lessons' own words are in their files.

stepper-region = Lesson
stepper-untitled = Step by step
stepper-step = Step { $number } of { $count }
stepper-lessonStep = Lesson { $lesson } · step { $number } of { $count }
stepper-lessonChallenge = Lesson { $lesson } · challenge
stepper-beforeFirstStep = Press Next to run the first command. You can type your own at any point.
stepper-back = Back
stepper-next = Next
stepper-restart = Restart
stepper-nextLesson = Next lesson
stepper-finish = Finish
stepper-skip = Skip
stepper-closeLabel = Leave the lesson
stepper-strayed = You have changed the lesson’s data, so the text may no longer fit the picture.
stepper-putBack = Put it back
stepper-rebuilt = This step needs the lesson’s own data, so it set it up again. Undo in the console brings yours back.
stepper-ending = That was the last lesson. You have seen a list from its bytes to the queues that are built on it.
stepper-challenge = Challenge
stepper-goals = Goals
stepper-met = Done:
stepper-unmet = To do:
stepper-hint = Hint
stepper-tryAgain = Try again
stepper-solve = Show solution
stepper-solved = Solved!
stepper-solvedForYou = Solved! Now do it yourself.
stepper-goalsMet = { $met } of { $count } done
stepper-noSuchLesson = There is no lesson called “{ $name }”.
# After a goal that is not met: the values that the server holds instead.
stepper-found = Now: { $found }
stepper-foundNothing = Now: nothing
# After a goal such as “at most 3 entries”.
stepper-exceeded = It took { $spent }. Try again.
