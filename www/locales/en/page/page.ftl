### The hosted page. index.html has its title in English too, for readers that run no script.

page-tagline = A Redis you can see through
page-footer = Runs in your browser. Not affiliated with Redis Ltd.
page-licences = Licences
page-lessons-menu = Lessons
page-lessons-choose = Choose a lesson
page-lessons-short = Lesson { $number }
page-lessons-newcomer = New to Redis lists?
page-lessons-start = Start lesson 1
page-invitation-title = Or try one of these, or paste a tutorial’s commands
page-invitation-dismissLabel = Hide the examples
page-example-push = make a list
page-example-insert = squeeze one in
page-example-wait = wait for mail
page-example-wake = wake the reader
