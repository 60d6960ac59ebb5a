"""The order in which the pool serves its callers."""

from coeurs.api.services.turns import AWAITED_IN_A_ROW, QUICK_IN_A_ROW, QuickTicket, Ticket, Turns


def queued(*jobs, processes=1):
    """A job is named by its address, its player and a number. Capitals are awaited."""
    turns = Turns(processes)
    for job in jobs:
        turns.add(ticket_of(job), job)
    return turns


def ticket_of(job):
    return Ticket(job[0].lower(), job[1], job[0].isupper())


def served(turns):
    order = []
    while started := turns.start():
        turns.end(started[0])
        order.append(started[1])
    return order


def test_addresses_take_turns_however_many_players_they_have():
    turns = queued("Ax1", "Ay1", "Az1", "Aw1", "Bx1", "Bx2")
    assert served(turns) == ["Ax1", "Bx1", "Ay1", "Bx2", "Az1", "Aw1"]


def test_the_players_of_an_address_take_turns_however_many_jobs_they_have():
    assert served(queued("Ax1", "Ax2", "Ax3", "Ay1", "Az1")) == ["Ax1", "Ay1", "Az1", "Ax2", "Ax3"]


def test_a_newcomer_waits_only_for_the_job_that_a_flood_has_running():
    turns = queued("Ax1", "Ax2", "Ax3")
    running, _ = turns.start()
    turns.add(ticket_of("Bx1"), "Bx1")
    assert turns.start() is None
    turns.end(running)
    assert served(turns) == ["Bx1", "Ax2", "Ax3"]


def test_background_work_goes_last_but_is_not_starved():
    moves = [f"Ax{n}" for n in range(AWAITED_IN_A_ROW + 2)]
    order = served(queued("bx1", "bx2", "cx1", *moves))
    assert order == [*moves[:-2], "bx1", *moves[-2:], "cx1", "bx2"]


def test_background_work_leaves_a_process_free():
    turns = queued("ax1", "bx1", "cx1", processes=3)
    assert [turns.start()[1], turns.start()[1], turns.start()] == ["ax1", "bx1", None]
    turns.add(ticket_of("Dx1"), "Dx1")
    assert turns.start()[1] == "Dx1"


def test_a_job_that_is_withdrawn_is_never_started():
    turns = queued("Ax1", "Bx1", "Ax2")
    for job in "Bx1", "Bx1", "Ax1":
        turns.withdraw(ticket_of(job), job)
    assert served(turns) == ["Ax2"]


def test_a_job_with_no_search_goes_first_but_does_not_starve_the_searches():
    turns, quick = queued("Ax1", "Ax2"), [*range(QUICK_IN_A_ROW + 1)]
    for job in quick:
        turns.add(QuickTicket("a", "x", True), job)
    assert served(turns) == [*quick[:-1], "Ax1", quick[-1], "Ax2"]
