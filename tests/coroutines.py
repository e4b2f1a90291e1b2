import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_apart(coroutine):
    """On a thread, since Playwright may have an event loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
