"""Readers of labeled images in YOLO and COCO datasets."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from string import digits
from typing import Any

import cv2
import numpy as np
import yaml
from PIL import ExifTags, Image
from pycocotools import mask as coco_mask

from inspection.capture.text import decode_text
from inspection.errors import InputError
from inspection.modeling.model_spec import CLASS_NAMES
from inspection.training.labels import (
    POTHOLE_CLASS_ID,
    DatasetOptions,
    Label,
    LabeledImage,
    parse_dataset_options,
)

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".webp"}
YAML_SUFFIXES = {".yaml", ".yml"}
CLASS_LIST_NAMES = ("classes.txt", "obj.names")
"""The class lists of LabelImg, Label Studio and Darknet: one name per line."""
CLASS_ALIASES = {"manhole": "cover", "manhole_cover": "cover"}
SPLIT_DIRECTORY_NAMES = {
    "train": ("train", "training"),
    "val": ("val", "valid", "validation"),
    "test": ("test", "testing"),
}


class NoSuchSplitError(InputError):
    pass


def read_dataset_options(path: Path) -> DatasetOptions:
    """Read the `roadmend` section of the YAML file at or beside `path`, if there is one."""
    root = path.parent if path.is_file() else path
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    for yaml_path in [path] if is_yaml else _find_files(root, YAML_SUFFIXES):
        if section := _read_yaml(yaml_path).get("roadmend"):
            return parse_dataset_options(section, yaml_path)
    return DatasetOptions()


def read_dataset(path: Path, split: str) -> list[LabeledImage]:
    """Read `split` from a dataset directory, a split directory, a data.yaml or a COCO file."""
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if path.suffix.lower() == ".json":
        return _read_coco(path)
    root = path.parent if path.is_file() else path
    for yaml_path in [path] if path.is_file() else _find_files(root, YAML_SUFFIXES):
        if listed_paths := _list_yaml_images(yaml_path, split):
            return _read_yolo(listed_paths, _read_class_names(yaml_path))
    for name in (*SPLIT_DIRECTORY_NAMES[split], "."):
        directories = [root / name / "images", root / "images" / name]
        if (root / name / "classes.txt").is_file() and _find_files(root / name, IMAGE_SUFFIXES):
            directories.append(root / name)  # LabelImg saves the labels beside the images.
        for directory in directories:
            if _get_label_directory(directory).is_dir() and (
                image_paths := _find_images(directory, split)
            ):
                return _read_yolo(
                    image_paths, _find_yolo_class_names(_get_label_directory(directory))
                )
        coco_files = _find_files(root / name, {".json"})
        coco_files += _find_files(root / "annotations", {".json"}, f"*{name}*")
        coco_files = [
            coco_file for coco_file in coco_files if not _is_other_split(split, coco_file.name)
        ]
        if len(coco_files) == 1:
            return _read_coco(coco_files[0])
    raise NoSuchSplitError(
        f"{path} has no '{split}' split: expected images/ and labels/ directories, "
        "or one COCO file."
    )


def _get_label_directory(image_directory: Path) -> Path:
    """Replace the last `images` component of the path with `labels`, as Ultralytics does."""
    prefix, separator, suffix = f"/{image_directory.absolute().as_posix()}/".rpartition("/images/")
    return Path(f"{prefix}/labels/{suffix}"[1:]) if separator else image_directory


def _is_other_split(split: str, name: str) -> bool:
    words = set(re.findall("[a-z]+", name.lower()))
    named_splits = {
        candidate_split
        for candidate_split, spellings in SPLIT_DIRECTORY_NAMES.items()
        if words & set(spellings)
    }
    return bool(named_splits) and split not in named_splits


def _find_images(directory: Path, split: str) -> list[Path]:
    other_split_names = {
        name
        for other_split in SPLIT_DIRECTORY_NAMES.keys() - {split}
        for name in SPLIT_DIRECTORY_NAMES[other_split]
    }
    paths = _find_files(directory, IMAGE_SUFFIXES, "**/*")
    return [
        path
        for path in paths
        if path.relative_to(directory).parts[0].rstrip(digits).lower() not in other_split_names
    ]


def _list_yaml_images(yaml_path: Path, split: str) -> list[Path]:
    """Return the images in the directories or list files that a data.yaml names for `split`."""
    content = _read_yaml(yaml_path)
    root = yaml_path.parent
    entries = content.get(split) if "names" in content else None
    dataset_root = root / str(content.get("path") or "")
    image_paths = []
    for entry in map(str, entries if isinstance(entries, list) else [entries] * bool(entries)):
        # Exports often keep the `path` of the machine that made them, and Roboflow's add `../`.
        if entry_path := next(
            filter(Path.exists, (dataset_root / entry, root / entry.removeprefix("../"))), None
        ):
            image_paths += _list_entry_images(entry_path, split)
    return image_paths


def _list_entry_images(entry_path: Path, split: str) -> list[Path]:
    if entry_path.suffix.lower() != ".txt":
        return _find_images(entry_path / "images", split) or _find_images(entry_path, split)
    lines = decode_text(entry_path.read_bytes()).splitlines()
    return [entry_path.parent / line.strip() for line in lines if line.strip()]


def _find_files(directory: Path, suffixes: set[str], pattern: str = "*") -> list[Path]:
    """Return files by case-insensitive suffix, except hidden ones (macOS, Jupyter metadata)."""
    paths = [path for path in directory.glob(pattern) if path.suffix.lower() in suffixes]
    return sorted(
        path for path in paths if all(part[0] != "." for part in path.relative_to(directory).parts)
    )


def _select_pothole_class[Key](names: dict[Key, str], source: Path) -> Key:
    partial_matches = [key for key, name in names.items() if "pothole" in str(name).lower()]
    exact_matches = [key for key in partial_matches if names[key].strip().lower() == "pothole"]
    for choices in (list(names), partial_matches, exact_matches):
        if len(choices) == 1:
            return choices[0]
    available_names = ", ".join(map(str, names.values()))
    raise InputError(
        f"{source} has the classes {available_names}: name exactly one of them 'pothole'."
    )


def _map_other_classes[Key](names: dict[Key, str]) -> dict[Key, int]:
    """Return the class ID for each of `names` that is a crack, alligator crack or cover."""
    class_ids = {}
    for key, name in names.items():
        name = "_".join(re.findall("[a-z]+", str(name).lower())).removesuffix("s")
        if (name := CLASS_ALIASES.get(name, name)) in CLASS_NAMES[1:]:
            class_ids[key] = CLASS_NAMES.index(name)
    return class_ids


def _build_inscribed_ellipse(center: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Approximate the polygon of a pothole that is labeled with a bounding box."""
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    polygon: np.ndarray = center + size / 2 * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return polygon


def _read_yaml(yaml_path: Path) -> dict[str, Any]:
    try:
        content = yaml.safe_load(decode_text(yaml_path.read_bytes()))
    except yaml.YAMLError as error:
        raise InputError(f"{yaml_path} is not valid YAML: {error}") from error
    return content if isinstance(content, dict) else {}


def _read_class_names(yaml_path: Path) -> dict[int, str]:
    """Return class names by index; empty for a YAML file without `names`."""
    names = _read_yaml(yaml_path).get("names", {})
    try:
        names = [names] if isinstance(names, str) else names
        indexed_names = enumerate(names) if isinstance(names, list) else names.items()
        return {int(index): str(name) for index, name in indexed_names}
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(
            f"{yaml_path} must list the classes in order, such as 'names: [crack, pothole]'."
        ) from error


def _find_yolo_class_names(label_directory: Path) -> dict[int, str]:
    for directory in label_directory.parents[:2]:
        for yaml_path in _find_files(directory, YAML_SUFFIXES):
            if names := _read_class_names(yaml_path):
                return names
    for directory in (label_directory, *label_directory.parents[:2]):
        for path in filter(Path.is_file, map(directory.joinpath, CLASS_LIST_NAMES)):
            lines = decode_text(path.read_bytes()).strip().splitlines()
            return {index: line.strip() for index, line in enumerate(lines) if line.strip()}
    return {}


def _read_yolo_rows(label_file: Path | None) -> list[Label]:
    """Return the rows, with the file's class indices. An image without a file is negative."""
    text = decode_text(label_file.read_bytes()) if label_file and label_file.stat().st_size else ""
    rows = []
    for line_number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            label, *coordinates = map(float, line.split())
            points = np.reshape(coordinates, (-1, 2))
            if len(points) < 2 or not label.is_integer() or not np.all(abs(points - 0.5) < 0.6):
                raise ValueError(line)
        except ValueError as error:
            raise InputError(
                f"{label_file}, line {line_number}: expected a class index, then a box or a "
                "polygon in normalized coordinates, separated by spaces, "
                "such as '0 0.5 0.5 0.2 0.1'."
            ) from error
        has_mask = len(points) > 2
        polygon = points if has_mask else _build_inscribed_ellipse(*points)
        rows.append(Label(int(label), polygon, has_mask))
    return rows


def _read_yolo(image_paths: list[Path], names: dict[int, str]) -> list[LabeledImage]:
    label_files = {
        directory / path.stem: path
        for directory in {image_path.parent for image_path in image_paths}
        for path in _find_files(_get_label_directory(directory), {".txt"})
    }
    rows = {path: _read_yolo_rows(label_files.get(path.with_suffix(""))) for path in image_paths}
    label_directory = _get_label_directory(image_paths[0].parent)
    used_classes = {
        row.class_id: str(row.class_id) for image_rows in rows.values() for row in image_rows
    }
    names = names or used_classes or {0: "0"}
    if unnamed_classes := used_classes.keys() - names.keys():
        raise InputError(
            f"{label_directory} uses class {min(unnamed_classes)}, "
            "which its YAML file or class list does not name. Class indices start at 0."
        )
    class_ids = _map_other_classes(names)
    class_ids[_select_pothole_class(names, label_directory)] = POTHOLE_CLASS_ID
    return [
        LabeledImage(
            path,
            tuple(
                replace(row, class_id=class_ids[row.class_id])
                for row in image_rows
                if row.class_id in class_ids
            ),
        )
        for path, image_rows in rows.items()
    ]


def _parse_coco_label(annotation: dict[str, Any], class_id: int) -> Label:
    """Return the label of `annotation`, with its polygon in pixels."""
    segmentation = annotation.get("segmentation")
    if isinstance(segmentation, dict):
        rle: Any = segmentation
        if isinstance(rle["counts"], list):
            rle = coco_mask.frPyObjects(rle, *rle["size"])
        mask = np.ascontiguousarray(coco_mask.decode(rle))
        segmentation = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if rings := [
        np.array(ring, np.float32).reshape(-1, 2) for ring in segmentation or () if len(ring)
    ]:
        return Label(class_id, max(rings, key=cv2.contourArea))
    corner, size = np.array(annotation["bbox"], float).reshape(2, 2)
    return Label(class_id, _build_inscribed_ellipse(corner + size / 2, size), has_mask=False)


def _find_coco_image(annotation_path: Path, name: str) -> Path:
    split = annotation_path.stem.removeprefix("instances_")
    for directory in (".", "images", "../images", f"../{split}", f"../images/{split}", ".."):
        if (path := annotation_path.parent / directory / name.replace("\\", "/")).is_file():
            return path
    raise InputError(f"{annotation_path} references the image {name}, which was not found.")


def _normalize_coco_id(value: Any) -> str:
    """Return one string for 7, 7.0 and "7", which converters mix within a file."""
    return str(value).removesuffix(".0")


def _find_coco_pothole_category(coco: dict[str, Any], path: Path) -> str | None:
    """Return the ID of the pothole category, or None if no annotation uses it.

    Roboflow lists the dataset's name as an unused supercategory, which may contain "pothole".
    """
    used_ids = {_normalize_coco_id(annotation["category_id"]) for annotation in coco["annotations"]}
    names_by_id = {
        _normalize_coco_id(category["id"]): category["name"] for category in coco["categories"]
    }
    names = {key: name for key, name in names_by_id.items() if key in used_ids}
    supercategories = {
        category.get("supercategory")
        for category in coco["categories"]
        if _normalize_coco_id(category["id"]) in used_ids
    }
    pothole_ids = {key for key, name in names_by_id.items() if "pothole" in str(name).lower()}
    if not pothole_ids & used_ids and any(
        names_by_id[key] not in supercategories for key in pothole_ids
    ):
        return None  # A pothole category exists, but this split has no annotation of it.
    return _select_pothole_class(names, path) if names else None


def _build_coco_image(
    annotation_path: Path, image_record: dict[str, Any], labels: list[Label]
) -> LabeledImage:
    """Normalize `labels` by the record's size, which must describe the upright image."""
    image_path = _find_coco_image(annotation_path, image_record["file_name"])
    width, height = float(image_record["width"]), float(image_record["height"])
    if not np.isfinite(np.vstack([[(width, height)], *(label.polygon for label in labels)])).all():
        raise InputError(
            f"{annotation_path} has a size or coordinate for {image_path.name} that is not finite."
        )
    if labels:
        upright_width, upright_height = _read_upright_size(image_path)
        # Some tools draw on the stored pixels, others draw upright and record the stored size.
        if min(width, height) <= 0 or (width - height) * (upright_width - upright_height) < 0:
            raise InputError(
                f"{annotation_path} gives {image_path.name} the size {width:g}x{height:g}, but it "
                f"is {upright_width}x{upright_height} with its EXIF orientation applied. If it was "
                "labeled upright, correct its width and height; otherwise remove the EXIF tag."
            )
    return LabeledImage(
        image_path,
        tuple(replace(label, polygon=label.polygon / (width, height)) for label in labels),
    )


def _read_upright_size(image_path: Path) -> tuple[int, int]:
    try:
        with Image.open(image_path) as image:
            is_transposed = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            return (image.height, image.width) if is_transposed else image.size
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"{image_path} cannot be decoded as an image.") from error


def _read_coco(path: Path) -> list[LabeledImage]:
    try:
        coco = json.loads(decode_text(path.read_bytes()))
        class_ids = _map_other_classes(
            {
                _normalize_coco_id(category["id"]): category["name"]
                for category in coco["categories"]
            }
        )
        if (pothole_category := _find_coco_pothole_category(coco, path)) is not None:
            class_ids[pothole_category] = POTHOLE_CLASS_ID
        labels_by_image = defaultdict(list)
        for annotation in coco["annotations"]:
            if (category := _normalize_coco_id(annotation["category_id"])) in class_ids:
                labels_by_image[_normalize_coco_id(annotation["image_id"])].append(
                    _parse_coco_label(annotation, class_ids[category])
                )
        if not coco["images"]:
            raise InputError(f"{path} lists no images.")
        return [
            _build_coco_image(
                path, image_record, labels_by_image[_normalize_coco_id(image_record["id"])]
            )
            for image_record in coco["images"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{path} is not a COCO annotation file ({error!r}).") from error
