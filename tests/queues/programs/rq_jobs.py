import time
from datetime import timedelta

from common import DELAY, PATIENCE, URL, hang_if_doomed
from redis import Redis
from rq import Queue, Retry, get_current_job

queue = Queue(connection=Redis.from_url(URL))


def add(a, b):
    return a + b


def flaky():
    if get_current_job().retries_left:
        raise RuntimeError("the first try fails")
    return "second try"


def now():
    return time.time()


def long():
    return hang_if_doomed()


def result_of(job):
    deadline = time.time() + PATIENCE
    while not job.is_finished and time.time() < deadline:
        time.sleep(0.1)
    return job.return_value()


def work():
    start = time.time()
    delayed = queue.enqueue_in(timedelta(seconds=DELAY + 1), now)  # RQ rounds down to whole seconds.
    sums = [queue.enqueue(add, number, number) for number in range(5)]
    retried = queue.enqueue(flaky, retry=Retry(max=1))
    return {"sums": list(map(result_of, sums)), "retried": result_of(retried), "delay": result_of(delayed) - start}


def enqueue():
    return queue.enqueue(long, retry=Retry(max=1)).id


def outcome(job_id):
    # A lease lasts over a minute, so this asks for the clean-up that a worker would do after it.
    queue.started_job_registry.cleanup(time.time() + 3600)
    return result_of(queue.fetch_job(job_id))
