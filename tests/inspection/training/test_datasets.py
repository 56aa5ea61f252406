import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from inspection.errors import InputError
from inspection.image_ops import compute_bounding_box
from inspection.training.datasets import read_dataset

SQUARE = "0.1 0.2 0.5 0.2 0.5 0.6 0.1 0.6"
BOX = [20, 20, 100, 60]


def write_image(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (200, 100)).save(path, "JPEG")


def write_yolo_dataset(root, labels, image_directory="train/images"):
    write_image(root / image_directory / "a.JPG")
    directory = root / image_directory.replace("images", "labels")
    directory.mkdir(parents=True, exist_ok=True)
    (directory / "a.txt").write_bytes(labels.encode())
    return root


def read_boxes(path):
    (labeled_image,) = read_dataset(path, "train")
    return [
        compute_bounding_box(polygon).round().tolist() for polygon in labeled_image.load_sample()[1]
    ]


@pytest.mark.parametrize("layout", ["train/images", "images/train", "images"])
@pytest.mark.parametrize(
    "text", [f"0 {SQUARE}", f"\ufeff\r\n0\t{SQUARE} \r\n\r\n", "0 .3 .4 .4 .4"]
)
def test_read_dataset_parses_yolo_polygons_and_boxes_in_each_layout(tmp_path, layout, text):
    assert read_boxes(write_yolo_dataset(tmp_path, text, layout)) == [BOX]


@pytest.mark.parametrize("entry", ["summer/images", "../summer/images", "[summer]", "list.txt"])
def test_read_dataset_selects_split_images_from_yaml(tmp_path, entry):
    write_yolo_dataset(tmp_path, "0 .5 .5 .1 .1", "train/images")
    write_yolo_dataset(tmp_path, f"0 {SQUARE}", "summer/images")
    (tmp_path / "list.txt").write_text("./summer/images/a.JPG\r\n\r\n")
    (tmp_path / "data.yaml").write_text(f"path: /elsewhere\ntrain: {entry}\nnames: [pothole]")
    assert read_boxes(tmp_path) == read_boxes(tmp_path / "data.yaml") == [BOX]


def test_read_dataset_keeps_only_pothole_class(tmp_path):
    write_yolo_dataset(tmp_path, f"0 .5 .5 .1 .1\n1 {SQUARE}")
    with pytest.raises(InputError, match="name exactly one of them 'pothole'"):
        read_boxes(tmp_path)
    (tmp_path / "data.yaml").write_text("names: [crack, Potholes]")
    assert read_boxes(tmp_path / "data.yaml") == read_boxes(tmp_path / "train") == [BOX]


@pytest.mark.parametrize(
    "row", ["0 20 20 100 60", "0 0,3 0,4 0,4 0,4", "0 .1 .2 .3", "0 nan 0 0 0"]
)
def test_read_dataset_reports_file_and_line_of_invalid_row(tmp_path, row):
    with pytest.raises(InputError, match=r"a\.txt, line 2"):
        read_boxes(write_yolo_dataset(tmp_path, f"0 {SQUARE}\n{row}"))


def test_read_dataset_parses_or_rejects_fuzzed_label_file(tmp_path):
    box_counts = []
    box_rows = st.from_regex(r"0( 0?\.[1-4]){4}\n?", fullmatch=True)

    @settings(derandomize=True, deadline=None)
    @given(st.text("01 .-e\nx,") | box_rows)
    def check_label_file(text):
        try:
            parsed_boxes = read_boxes(write_yolo_dataset(tmp_path, text))
        except InputError as error:
            message = str(error)
            assert "line" in message or "classes" in message
        else:
            assert np.isfinite(parsed_boxes).all()
            box_counts.append(len(parsed_boxes))

    check_label_file()
    assert np.count_nonzero(box_counts) >= 10


@pytest.mark.parametrize(
    "segmentation",
    [
        [[20, 20, 100, 20, 100, 60, 20, 60]],
        [],
        {"size": [100, 200], "counts": [2020, *[41, 59] * 80, 41, 9939]},
    ],
)
def test_read_dataset_parses_coco_polygons_boxes_and_rle_masks(tmp_path, segmentation):
    write_image(tmp_path / "train/a.jpg")
    annotation = {
        "image_id": 7,
        "category_id": 2,
        "bbox": [20, 20, 80, 40],
        "segmentation": segmentation,
    }
    content = {
        "images": [{"id": 7, "file_name": "a.jpg", "width": 200, "height": 100}],
        "categories": [{"id": 1, "name": "manhole"}, {"id": 2, "name": "pothole"}],
        "annotations": [annotation, {**annotation, "category_id": 1}],
    }
    (tmp_path / "train/_annotations.coco.json").write_text(json.dumps(content))
    assert read_boxes(tmp_path) == [BOX]


def write_coco_dataset(
    root, name="_annotations.coco.json", image=None, annotation=None, categories=None
):
    write_image(root / "train/a.jpg")
    content = {
        "images": [{"id": 7, "file_name": "a.jpg", "width": 200, "height": 100} | (image or {})],
        "categories": categories or [{"id": 1, "name": "manhole"}, {"id": 2, "name": "pothole"}],
        "annotations": [
            {"image_id": 7, "category_id": 2, "bbox": [20, 20, 80, 40]} | (annotation or {})
        ],
    }
    (root / "train" / name).write_text(json.dumps(content))
    return root


@pytest.mark.parametrize(
    "overrides",
    [
        {"name": "LABELS.JSON"},
        {"image": {"id": "7"}},
        {"image": {"width": "200", "height": "100"}},
        {"annotation": {"image_id": 7.0, "category_id": "2", "bbox": ["20", "20", "80", "40"]}},
        {"annotation": {"segmentation": [[]]}},
    ],
)
def test_read_dataset_accepts_coco_converter_variants(tmp_path, overrides):
    assert read_boxes(write_coco_dataset(tmp_path, **overrides)) == [BOX]


def test_read_dataset_returns_no_polygons_for_coco_split_with_only_manholes(tmp_path):
    assert read_boxes(write_coco_dataset(tmp_path, annotation={"category_id": 1})) == []


def test_read_dataset_ignores_roboflow_supercategory(tmp_path):
    parent = {"id": 0, "name": "potholes", "supercategory": "none"}
    category = {"id": 2, "name": "0", "supercategory": "potholes"}
    assert read_boxes(write_coco_dataset(tmp_path, categories=[parent, category])) == [BOX]


def test_read_dataset_accepts_uppercase_suffixes_and_skips_hidden_files(tmp_path):
    write_yolo_dataset(tmp_path, f"0 .5 .5 .1 .1\n1 {SQUARE}")
    (tmp_path / "train/labels/a.txt").rename(tmp_path / "train/labels/a.TXT")
    (tmp_path / "data.YAML").write_text("names: [crack, pothole]")
    (tmp_path / "args.yaml").write_text("epochs: 50")
    for metadata_file in ("._data.YAML", "train/images/._a.JPG", "train/labels/._a.TXT"):
        (tmp_path / metadata_file).write_bytes(b"\0\5\x16\7")
    assert read_boxes(tmp_path) == [BOX]


@pytest.mark.parametrize("names", ["{'0': pothole, '1': crack}", "pothole"])
def test_read_dataset_accepts_quoted_class_indices_and_scalar_name(tmp_path, names):
    (write_yolo_dataset(tmp_path, f"0 {SQUARE}") / "data.yaml").write_text(f"names: {names}")
    assert read_boxes(tmp_path) == [BOX]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("names:", "must list the classes"),
        ("names:\n  0: crack\n\t1: pothole", "line 3"),
        ("names: [pothole]", "uses class 1"),
    ],
)
def test_read_dataset_reports_cause_of_invalid_class_names(tmp_path, text, message):
    (write_yolo_dataset(tmp_path, f"1 {SQUARE}") / "data.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_boxes(tmp_path)


def test_read_dataset_reads_class_names_from_yaml_outside_dataset(tmp_path):
    write_yolo_dataset(tmp_path / "far/away", f"0 .5 .5 .1 .1\n1 {SQUARE}")
    (tmp_path / "data.yaml").write_text("path: far/away\ntrain: train\nnames: [crack, pothole]")
    assert read_boxes(tmp_path / "data.yaml") == [BOX]


def test_read_dataset_includes_images_in_subdirectories(tmp_path):
    write_yolo_dataset(tmp_path, f"0 {SQUARE}", "images/train/may")
    write_image(tmp_path / "images/train/.ipynb_checkpoints/a.jpg")
    assert read_boxes(tmp_path) == [BOX]


@pytest.mark.parametrize(
    "annotation_stem", ["images/train", "annotations/instances_train2017", "train"]
)
def test_read_dataset_rejects_missing_split_when_others_exist(tmp_path, annotation_stem):
    write_yolo_dataset(tmp_path, f"0 {SQUARE}", "images/train")
    content = {
        "images": [{"id": 1, "file_name": "train/a.JPG"}],
        "annotations": [],
        "categories": [],
    }
    (tmp_path / "annotations").mkdir()
    (tmp_path / f"{annotation_stem}.json").write_text(json.dumps(content))
    with pytest.raises(InputError, match="no 'test' split"):
        read_dataset(tmp_path, "test")


@pytest.mark.parametrize("name", ["classes.txt", "train/labels/classes.txt", "train/obj.names"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_read_dataset_reads_class_list_in_each_encoding(tmp_path, name, encoding):
    write_yolo_dataset(tmp_path, "")
    (tmp_path / "train/labels/a.txt").write_text(f"0 .5 .5 .1 .1\n1 {SQUARE}", encoding)
    (tmp_path / name).write_text("faïençage\r\npothole \r\n\r\n", encoding)
    assert read_boxes(tmp_path) == [BOX]


def test_read_dataset_reads_labels_beside_images(tmp_path):
    write_yolo_dataset(tmp_path, f"0 .5 .5 .1 .1\n1 {SQUARE}", "photos")
    (tmp_path / "photos/classes.txt").write_text("crack\npothole\n")
    assert read_boxes(tmp_path / "photos") == [BOX]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_read_dataset_requires_upright_coco_size(tmp_path, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.new("RGB", (100, 200)).save(tmp_path / "a.jpg", exif=exif)
    coco = {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 200, "height": 100}],
        "categories": [{"id": 1, "name": "pothole"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [20, 20, 80, 40]}],
    }
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    assert read_boxes(tmp_path) == [BOX]
    coco["images"][0] |= {"width": 100, "height": 200}
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    with pytest.raises(InputError, match=r"a\.jpg the size 100x200, but it is 200x100"):
        read_boxes(tmp_path)


@pytest.mark.parametrize("value", [None, np.nan, np.inf])
def test_read_dataset_rejects_non_finite_coco_coordinate(tmp_path, value):
    write_image(tmp_path / "a.jpg")
    coco = {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 200, "height": 100}],
        "categories": [{"id": 1, "name": "pothole"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [value, 20, 80, 40]}],
    }
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    with pytest.raises(InputError, match=r"a\.jpg that is not finite"):
        read_boxes(tmp_path)
