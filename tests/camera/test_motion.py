import numpy as np

from scc_companion.camera.motion import foreign


def tray_on_wood(red_of_the_tray):
    small = np.empty((3, 160, 80), np.float32)
    small[:] = np.array([red_of_the_tray, 150, 120])[:, None, None]
    small[:, 115:] = np.array([200, 150, 125])[:, None, None]
    return small


def test_noise_in_a_colour_that_the_tray_lacks_changes_nothing_beside_the_tray():
    assert not foreign(tray_on_wood(6), tray_on_wood(10)).any()


def test_something_new_on_such_a_tray_is_found_and_nothing_else():
    after = tray_on_wood(10)
    after[:, 20:40, 30:50] = np.array([220, 170, 150])[:, None, None]
    found = foreign(tray_on_wood(6), after)
    assert found[20:40, 30:50].all()
    assert found.sum() == found[19:41, 29:51].sum()
