"""A subscriber and a monitor on redis-py. Takes a host, a port and a RESP version; prints what it saw as JSON."""

import json
import sys

import redis

host, port, protocol = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
client = redis.Redis(host, port, db=3, protocol=protocol, decode_responses=True, single_connection_client=True)

with client.pubsub() as subscriber:
    subscriber.subscribe("news", "sport")
    subscriber.psubscribe("n*")
    messages = subscriber.listen()
    while next(messages)["type"] != "psubscribe":
        pass
    client.publish("news", "é")
    heard = [[message[part] for part in ("pattern", "channel", "data") if message[part]] for message in (next(messages), next(messages))]

with client.monitor() as monitor:
    client.publish("news", "m")
    line = monitor.next_command()

print(json.dumps({"heard": heard, "monitored": [line["db"], line["command"]]}))
