"""A producer and a blocking worker on redis-py. Takes a host, a port and a RESP version; prints what it saw as JSON."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import redis

host, port, protocol = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
producer, worker = (redis.Redis(host, port, protocol=protocol, decode_responses=True) for _ in range(2))


def work():
    job = worker.blmove("jobs", "working", 5, "LEFT", "RIGHT")
    worker.lrem("working", 1, job)
    return job


with ThreadPoolExecutor() as pool:
    first = pool.submit(work)
    while producer.info("clients")["blocked_clients"] == 0 and not first.done():
        time.sleep(0.005)
    lengths = producer.pipeline().rpush("jobs", "a", "б").rpush("jobs", "c").execute()
    jobs = [first.result(), work(), worker.blpop("jobs", 5)[1]]

print(json.dumps({"lengths": lengths, "jobs": jobs, "timedOut": worker.blpop("jobs", 0.02), "keys": producer.dbsize()}))
