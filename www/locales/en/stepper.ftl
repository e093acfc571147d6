### The stepper. The lessons' own words are in their files.

stepper-region = Lesson
stepper-untitled = Step by step
stepper-step = Step { $number } of { $count }
stepper-beforeFirstStep = Press Next to run the first command. You can type your own at any point.
stepper-back = Back
stepper-next = Next
stepper-restart = Restart
stepper-nextLesson = Next lesson
stepper-finish = Finish
stepper-closeLabel = Leave the lesson
stepper-rebuilt = The server had changed, so the lesson set it up again. Undo in the console brings yours back.
stepper-challenge = Challenge
stepper-goals = Goals
stepper-met = Done:
stepper-unmet = To do:
stepper-hint = Hint
stepper-solve = Show solution
stepper-solved = Solved!
stepper-goalsMet = { $met } of { $count } done
stepper-noSuchLesson = There is no lesson called “{ $name }”.
stepper-found = Now: { $found }
stepper-noReply = no reply
