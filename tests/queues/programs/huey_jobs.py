import time

from common import DELAY, PATIENCE, URL, hang_if_doomed
from huey import RedisHuey

huey = RedisHuey("jobs", url=URL)


@huey.task()
def add(a, b):
    return a + b


@huey.task(retries=1, context=True)
def flaky(task):
    if task.retries:
        raise RuntimeError("the first try fails")
    return "second try"


@huey.task()
def now():
    return time.time()


@huey.task()
def long():
    return hang_if_doomed()


def result_of(job):
    return job.get(blocking=True, timeout=PATIENCE)


def work():
    start = time.time()
    retried = flaky()
    sums = [add(number, number) for number in range(5)]
    delayed = now.schedule(delay=DELAY)
    # The retry has run by the time of the delayed job. Before that, its result would be the first try's error.
    return {"sums": list(map(result_of, sums)), "delay": result_of(delayed) - start, "retried": result_of(retried)}


def enqueue():
    return long().id


def outcome(job_id):
    # A job that was still queued would run before this one.
    result_of(add(0, 0))
    return huey.result(job_id)
