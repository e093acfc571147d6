### The hosted page. index.html has its title in English too, for readers that run no script.

page-tagline = A Redis you can see through
page-footer = Runs in your browser. Not affiliated with Redis Ltd.
page-licences = Licences
page-destinations = Destinations
page-destination-lessons = Lessons
page-destination-playground = Playground
page-destination-labs = Labs
page-lab-queues = Queue designs
page-lab-list-or-stream = List or Stream
page-lab-size = Size my list
page-loadFailed = This page could not be downloaded. Check the connection, and reload.
page-invitation = Type a command, and watch where each element goes, who wakes up, and what it costs.
page-invitation-dismissLabel = Hide the invitation
page-opening-nodes = Tiny nodes, so that you can see them fill.
page-opening-clients = The producer adds jobs, workers take them.
page-title = listscope: a Redis you can see through
page-language = Language
