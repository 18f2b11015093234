"""Rules that only collect or pick symbols."""

from typing import TypeVar

Item = TypeVar("Item")
Other = TypeVar("Other")


def same(start: int, end: int, item: Item) -> Item:
    return item


def second(start: int, end: int, _: object, item: Item) -> Item:
    return item


def pair(start: int, end: int, left: Item, right: Other) -> tuple[Item, Other]:
    return left, right


def first(start: int, end: int, item: Item | None) -> list[Item]:
    return [] if item is None else [item]


def append(start: int, end: int, items: list[Item], item: Item | None) -> list[Item]:
    if item is not None:
        items.append(item)
    return items


def concatenate(start: int, end: int, left: list[Item], right: list[Item]) -> list[Item]:
    return left + right


def or_empty(start: int, end: int, items: list[Item] | None = None) -> list[Item]:
    return items or []
