### The list of lessons, and the ways into them.

lessons-about = Each takes a few minutes, and ends in a challenge. Your progress is kept in this browser.
lessons-count = { $done } of { $count } done
lessons-start = Start lesson 1
lessons-goOn = Go on with lesson { $number }
lessons-review = See the lessons again
lessons-done = Done
lessons-atStep = At step { $step }
lessons-ending-all = You have done every lesson. Well done!
lessons-ending-open =
    { $open ->
        [one] You have reached the end. { $open } lesson is still open.
       *[other] You have reached the end. { $open } lessons are still open.
    }
lessons-ending-next = Now try a design of your own, or see how different queues hold up when their workers crash.
lessons-ending-playground = Open the playground
lessons-ending-labs = Compare queue designs
