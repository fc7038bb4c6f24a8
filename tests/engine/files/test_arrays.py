"""MATLAB and NumPy files, and points and labels in two files."""

import pickle
import struct
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from scipy.io import savemat
from scipy.sparse import csc_matrix

from engine.files.choice import Choice
from engine.files.opening import Ambiguous, open_file
from engine.refusal import Refusal
from tests.engine.files.sample import LABELS, POINTS, assert_is_the_sample, table

X, y = np.array(POINTS), np.array(LABELS)
WORDS = np.where(y > 0, "yes", "no")
ARRAYS = {
    "X and y": {"X": X, "y": y},
    "labels first, as a column": {"t": y[:, None], "data": X},
    "a column for each point": {"X": X.T, "Y": y[None, :]},
    "one matrix": {"data": np.c_[X, y]},
    "one matrix on its side": {"data": np.c_[X, y].T},
    "vectors": {"x": X[:, 0], "y": X[:, 1], "c": y > 0},
    "x1, x2 and y": {"y": y, "x2": X[:, 1], "x1": X[:, 0]},
    "words": {"meas": X.astype(np.float32), "species": WORDS},
    "bytes": {"arr_0": X, "arr_1": WORDS.astype("S")},
    "one-hot": {"inputs": X.T, "targets": np.array([y < 0, y > 0], dtype=float)},
    "with asides": {"X": X, "y": y, "w": np.ones(2), "C": 1.0, "image": np.zeros((4, 4, 3))},
    "with weights": {"X": X, "weights": np.arange(12) / 7, "labels": y},
    "with objects": {"X": X, "y": y, "about": np.array({"a": 1})},
    "a record": {"d": np.rec.fromarrays([X[:, 0], X[:, 1], WORDS], names="a,b,kind")},
}


def npz(folder, **arrays):
    np.savez(folder / "a.npz", **arrays)
    return folder / "a.npz"


@pytest.mark.parametrize("form", ARRAYS)
def test_arrays_as_people_save_them_give_the_clean_points(tmp_path, form):
    assert_is_the_sample(open_file(npz(tmp_path, **ARRAYS[form])))


@pytest.mark.parametrize(
    ("variables", "options"),
    [
        ({"meas": X, "species": WORDS.astype(object)[:, None]}, {"do_compression": True}),
        ({"data": {"X": X.T, "y": y, "name": "toy", "dim": 2}}, {}),
        ({"toy_inst": csc_matrix(X), "toy_label": y}, {}),
        ({"X": X, "y": WORDS}, {"format": "4"}),
    ],
    ids=["cell array", "struct", "sparse", "version 4"],
)
def test_matlab_files_give_the_clean_points(tmp_path, variables, options):
    savemat(tmp_path / "a.mat", variables, **options)
    assert_is_the_sample(open_file(tmp_path / "a.mat"))


@pytest.mark.parametrize(
    "names",
    [
        "X y Xval yval",
        "X_train y_train X_test y_test",
        "trainX trainY testX testY",
        "Xtr ytr Xte yte",
        "TrainData TrainLabels TestData TestLabels",
        "X Y Xt Yt",
    ],
)
@pytest.mark.parametrize("cut", [6, 9])
def test_a_test_set_becomes_test_points(tmp_path, names, cut):
    parts = dict(zip(names.split(), (X[:cut], y[:cut], X[cut:], y[cut:]), strict=True))
    opened = open_file(npz(tmp_path, **dict(reversed(parts.items()))))
    assert_is_the_sample(opened)
    assert opened.scene.test.tolist() == [False] * cut + [True] * (12 - cut)


def test_test_points_without_labels_are_counted_as_skipped(tmp_path):
    opened = open_file(npz(tmp_path, X_train=X, y_train=y, X_test=X[:5]))
    assert (opened.scene.size, opened.skipped) == (12, 5)


def test_a_wide_matrix_is_asked_about_and_takes_its_names(tmp_path):
    names = {"feature_names": ["z", "a", "b"], "target_names": ["no", "yes"]}
    path = npz(tmp_path, data=np.c_[X[::-1, 0], X], target=(y > 0).astype(int), **names)
    with pytest.raises(Ambiguous, match="numbers: z, a, b"):
        open_file(path)
    opened = open_file(path, Choice(x="2", y="b"))
    assert_is_the_sample(opened)
    assert (opened.scene.axis_names, opened.scene.class_names) == (("a", "b"), ("no", "yes"))


def test_two_data_sets_in_one_file_are_asked_about(tmp_path):
    path = npz(tmp_path, X1=X, y1=y, X2=X[:9], y2=y[:9])
    with pytest.raises(Ambiguous, match="--sheet NAME: X1 y1, X2 y2"):
        open_file(path)
    assert_is_the_sample(open_file(path, Choice(sheet="X1 y1")))


def test_one_array_for_each_class_is_labelled_by_its_name(tmp_path):
    scene = open_file(npz(tmp_path, pos=X[:5], neg=X[5:])).scene
    assert (scene.points.tolist(), scene.labels.tolist()) == (POINTS, [1] * 5 + [-1] * 7)


class Trap:
    def __reduce__(self):
        return pytest.fail, ("The file was unpickled.",)


def test_objects_are_never_unpickled(tmp_path):
    np.save(tmp_path / "a.npy", np.array([Trap()]))
    (tmp_path / "b.npy").write_bytes(pickle.dumps(Trap()))
    for path in (tmp_path / "a.npy", tmp_path / "b.npy", npz(tmp_path, X=X, y=[Trap()] * 12)):
        with pytest.raises(Refusal, match=r"Python objects|pickle data"):
            open_file(path)


def test_the_limits_cover_what_a_file_unpacks_to(tmp_path, monkeypatch):
    with pytest.raises(Refusal, match="past the limit"):
        open_file(npz(tmp_path, X=np.zeros((5, 2001)), y=np.arange(5)))
    np.save(tmp_path / "a.npy", X)
    stated = (
        (tmp_path / "a.npy").read_bytes().replace(b"(12, 2), }" + b" " * 9, b"(12000000000, 2), }")
    )
    (tmp_path / "a.npy").write_bytes(stated)
    with pytest.raises(Refusal, match="damaged"):
        open_file(tmp_path / "a.npy")
    monkeypatch.setattr("engine.files.limits.MAX_UNPACKED_MEGABYTES", 1)
    with ZipFile(tmp_path / "b.npz", "w", ZIP_DEFLATED) as archive:
        archive.writestr("X.npy", bytes(2 * 10**6))
    with pytest.raises(Refusal, match="unpacks to more"):
        open_file(tmp_path / "b.npz")


def test_a_matlab_file_that_unpacks_past_the_limit_is_refused(tmp_path):
    savemat(tmp_path / "a.mat", {})
    packed = zlib.compress(bytes(10**7), 1)
    variable = struct.pack("=II", 15, len(packed)) + packed
    (tmp_path / "a.mat").write_bytes((tmp_path / "a.mat").read_bytes() + variable * 21)
    with pytest.raises(Refusal, match="unpacks to more"):
        open_file(tmp_path / "a.mat")


def two_files(folder, points, labels):
    (folder / "x.txt").write_text(points, encoding="utf-8")
    (folder / "y.txt").write_text(labels, encoding="utf-8")
    return open_file(folder / "x.txt", Choice(labels_file=folder / "y.txt"))


@pytest.mark.parametrize(
    ("points", "labels"),
    [
        (table("  {x}   {y}"), table("  {sign:.7e}")),
        (table("{x},{y}", "a,b\n"), table("{sign}", "label\n")),
        (table("{x};{y}").replace(".", ","), table("{word}", names=("not spam", "spam"))),
        (table("{x}\t{y}"), table("{word}", "kind\n")),
        (table("{x},{y}"), " ".join(map(str, LABELS))),
        (table("{x},{y}"), ",".join(WORDS)),
        (table("{i},{x},{y}", "id,a,b\n"), table("{i},{word}", "id,kind\n")),
        (table("{i},{x},{y}", ",0,1\n"), table("{i},{sign}", ",0\n")),
        (table("{x},{y}", "0,1\n"), table("{word}", "0\n", names="01")),
    ],
    ids=range(9),
)
def test_labels_come_from_a_second_file(tmp_path, points, labels):
    assert_is_the_sample(two_files(tmp_path, points, labels))


def test_two_arrays_and_one_feature_come_in_two_files(tmp_path):
    np.save(tmp_path / "X.npy", X)
    np.save(tmp_path / "y.npy", WORDS)
    assert_is_the_sample(open_file(tmp_path / "X.npy", Choice(labels_file=tmp_path / "y.npy")))
    scene = two_files(tmp_path, table("{x}"), table("{sign}")).scene
    assert (scene.points[:, 0].tolist(), scene.labels.tolist()) == (X[:, 0].tolist(), LABELS)


def test_a_row_that_lacks_a_value_keeps_the_two_files_in_step(tmp_path):
    points = table("{x},{y}", "a,b\nNA,NA\n1.5,\n7,7\n")
    opened = two_files(tmp_path, points, table("{sign}", "1\n1\nNA\n"))
    assert (opened.scene.labels.tolist(), opened.skipped) == (LABELS, 3)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (table("{sign}", "1\n"), "13 labels, but there are 12 rows"),
        (table("1{i},{word}", "id,kind\n"), "column id differs at line 2"),
        ("", "In y.txt: The file is empty"),
    ],
    ids=range(3),
)
def test_labels_that_do_not_fit_are_refused(tmp_path, labels, message):
    with pytest.raises(Refusal, match=message):
        two_files(tmp_path, table("{i},{x},{y}", "id,a,b\n"), labels)
