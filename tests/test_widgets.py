"""What works on a stock ipywidget works on each of ours."""

import ast
import inspect
import pydoc
import re
from pathlib import Path
from unittest.mock import Mock

import ipywidgets
import jedi
import pytest
import traitlets
from IPython.core.completer import IPCompleter
from ipywidgets.embed import dependency_state

import shutthebox
from shutthebox import GameError, Predict, Question, Rules, SettingError, ShutTheBox
from shutthebox.games.common.widget import GameWidget
from shutthebox.runtime.configurable import SettingTrait
from shutthebox.runtime.page import Page
from shutthebox.runtime.widget import PresenterWidget, activity_of, is_restyled

EIGHT = Question("Double 4?", 8)
SIX_CARDS = Rules(3, cards=6)
# The least that each widget must be given.
ARGUMENTS = {
    "CampDice": lambda: (),
    "ClassResults": lambda: (SIX_CARDS,),
    "ClassWork": lambda: (),
    "DiceGrid": lambda: (SIX_CARDS,),
    "Explain": lambda: ("Why?",),
    "FindAllWays": lambda: (4,),
    "HandIn": lambda: (),
    "Practice": lambda: (),
    "Predict": lambda: (EIGHT,),
    "Quiz": lambda: (EIGHT,),
    "Reveal": lambda: (Predict(EIGHT),),
    "RuleDesigner": lambda: (SIX_CARDS,),
    "ScoreEachWay": lambda: (ShutTheBox(),),
    "ShutTheBox": lambda: (),
    "SimulationLab": lambda: (SIX_CARDS,),
}
PUBLIC = [getattr(shutthebox, name) for name in shutthebox.__all__]
WIDGETS = [kind for kind in PUBLIC if inspect.isclass(kind) and issubclass(kind, PresenterWidget)]
GAMES = [kind for kind in WIDGETS if issubclass(kind, GameWidget)]
FIRST_SCREEN = 40

every_widget = pytest.mark.parametrize("kind", WIDGETS)


@pytest.fixture(autouse=True)
def page():
    page = Page()
    with page.running():
        yield page
    page.close()


def make(kind, **keywords):
    ours = next(base for base in kind.__mro__ if base in WIDGETS)
    return kind(*ARGUMENTS[ours.__name__](), **keywords)


def own_traits(kind):
    traits, stock = kind.class_traits(), ipywidgets.DOMWidget.class_traits()
    return {name: traits[name] for name in traits if name not in stock and name[0] != "_"}


def named_parameters(kind):
    parameters = inspect.signature(kind).parameters
    return {name: one for name, one in parameters.items() if one.kind is not one.VAR_KEYWORD}


def keywords_of(kind):
    parameters = named_parameters(kind).values()
    return {f"{one.name}=" for one in parameters if one.kind is not one.VAR_POSITIONAL}


def timed(kind):
    """A subclass with a trait of its own, and each of traitlets' decorators."""

    class Timed(kind):
        seconds = traitlets.Int()
        heard = ()

        @traitlets.default("seconds")
        def _a_minute(self):
            return 60

        @traitlets.validate("seconds")
        def _up_to_100(self, proposal):
            if proposal.value < 0:
                raise traitlets.TraitError("Too short.")
            return min(proposal.value, 100)

        @traitlets.observe("seconds")
        def _hear(self, change):
            self.heard += (change.new,)

    return Timed


def test_every_widget_is_tried_here():
    assert {kind.__name__ for kind in WIDGETS} == set(ARGUMENTS)


@every_widget
def test_a_widget_takes_the_keywords_of_ipywidgets(kind):
    assert not is_restyled(make(kind))
    widget = make(kind, layout={"width": "50%"}, tooltip="Have a go", tabbable=False, model_id="m")
    assert (widget.layout.width, widget.tooltip, widget.tabbable) == ("50%", "Have a go", False)
    assert widget.model_id == "m"
    assert is_restyled(widget)


@every_widget
def test_a_subclass_has_its_own_trait_default_validator_and_observer(kind):
    subclass = timed(kind)
    assert make(subclass).seconds == 60
    widget = make(subclass, seconds=500)
    widget.seconds = 5
    assert widget.heard == (100, 5)
    with pytest.raises(SettingError, match="Did you mean 'seconds'"):
        make(subclass, secnds=5)


@every_widget
def test_held_notifications_come_once_and_an_error_rolls_back(kind):
    widget = make(timed(kind))
    with widget.hold_trait_notifications():
        widget.seconds, widget.seconds = -1, 5
        assert widget.heard == ()
    with pytest.raises(traitlets.TraitError), widget.hold_trait_notifications():
        widget.tooltip, widget.seconds = "Hurry", -1
    assert (widget.heard, widget.seconds, widget.tooltip) == ((5,), 5, None)


@every_widget
def test_traits_can_be_listed_and_only_settings_can_be_set(kind):
    widget = make(kind)
    values, defaults = widget.trait_values(), widget.trait_defaults()
    for name, trait in own_traits(kind).items():
        assert widget.has_trait(name)
        assert widget.trait_has_value(name)
        assert defaults[name] is not traitlets.Undefined
        assert name not in widget.keys
        if trait.read_only:
            for assign in (widget.set_trait, widget.__setattr__):
                with pytest.raises(traitlets.TraitError, match="read-only"):
                    assign(name, values[name])
        else:
            widget.set_trait(name, values[name])
        assert getattr(widget, name) == values[name]


@every_widget
def test_a_widget_holds_its_sync_and_takes_classes_and_more_traits(kind):
    widget = make(kind)
    widget.comm = comm = Mock(type(widget.comm), comm_id=widget.model_id, kernel=Mock())
    with widget.hold_sync():
        widget.add_class("wide").tooltip = "Have a go"
        comm.send.assert_not_called()
    (call,) = comm.send.call_args_list
    assert set(call.kwargs["data"]["state"]) == {"_dom_classes", "tooltip"}
    widget.add_traits(seconds=traitlets.Int(5))
    assert widget.seconds == 5


@every_widget
def test_a_widget_goes_in_a_container_and_in_interact(kind):
    widget = make(kind)
    assert widget.model_id in dependency_state([ipywidgets.VBox([widget])])

    def retitle(shown, words):
        shown.tooltip = words

    controls = ipywidgets.interactive(retitle, shown=ipywidgets.fixed(widget), words="Go")
    controls.children[0].value = "Stop"
    assert widget.tooltip == "Stop"


@every_widget
def test_a_closed_widget_leaves_the_lesson(kind, page):
    widget = make(kind)
    widget.close()
    widget.close()
    assert widget.comm is None
    assert activity_of(widget) not in page.activities


@every_widget
def test_a_widget_refuses_what_it_would_ignore_and_leaves_no_activity_behind(kind, page):
    arguments = ARGUMENTS[kind.__name__]()
    before = list(page.activities)
    for unknown in ("shuffle", "finished"):
        with pytest.raises(SettingError, match=f"called '{unknown}'"):
            kind(*arguments, **{unknown: True})
    with pytest.raises(traitlets.TraitError, match="layout"):
        kind(*arguments, layout=5)
    assert page.activities == before


@every_widget
def test_a_widget_refuses_any_argument_of_the_wrong_type(kind, page):
    arguments = ARGUMENTS[kind.__name__]()
    before = list(page.activities)
    for name, parameter in named_parameters(kind).items():
        for wrong in (2.5, object(), [object()]):
            call = inspect.signature(kind).bind(*arguments)
            is_starred = parameter.kind is parameter.VAR_POSITIONAL
            call.arguments[name] = (wrong,) if is_starred else wrong
            with pytest.raises(GameError):
                kind(*call.args, **call.kwargs)
    assert page.activities == before


@every_widget
def test_after_is_taken_only_by_a_widget_that_has_something_to_keep_back(kind):
    waiters = ("ClassResults", "Explain", "Quiz", "Reveal", "RuleDesigner", "SimulationLab")
    if kind.__name__ in waiters:
        assert not activity_of(make(kind, after=ShutTheBox())).presenter.gate.is_open
    else:
        with pytest.raises(SettingError, match="called 'after'"):
            make(kind, after=ShutTheBox())


@every_widget
def test_the_signature_names_every_setting_with_its_type(kind):
    parameters, traits = named_parameters(kind), own_traits(kind)
    assert {name for name in traits if isinstance(traits[name], SettingTrait)} <= set(parameters)
    assert all(parameter.annotation is not parameter.empty for parameter in parameters.values())


@pytest.mark.parametrize("kind", GAMES)
def test_the_defaults_in_a_games_signature_are_the_true_ones(kind):
    defaults = {name: parameter.default for name, parameter in named_parameters(kind).items()}
    plain, spelt_out = kind(), kind(**defaults)
    for name in own_traits(kind):
        assert getattr(spelt_out, name) == getattr(plain, name), name


@every_widget
@pytest.mark.filterwarnings("ignore:`Completer.complete` is pending deprecation")
def test_tab_completes_every_keyword_in_ipython(kind):
    completer = IPCompleter(namespace={kind.__name__: kind}, use_jedi=False)
    call = f"{kind.__name__}("
    _, offered = completer.complete(line_buffer=call, cursor_pos=len(call))
    assert keywords_of(kind) <= set(offered)


def test_jedi_completes_every_keyword_and_trait():
    board = ShutTheBox()
    for code, wanted in [
        ("Board(", keywords_of(ShutTheBox)),
        ("board.", {*own_traits(ShutTheBox)}),
    ]:
        offered = jedi.Interpreter(code, [{"Board": ShutTheBox, "board": board}]).complete()
        assert wanted <= {completion.name for completion in offered}


@every_widget
@pytest.mark.filterwarnings("ignore:Widget.*widget.* is deprecated")
def test_the_first_screen_of_help_has_an_example_and_every_setting_and_trait(kind):
    lines = pydoc.render_doc(kind, renderer=pydoc.plaintext).splitlines()[:FIRST_SCREEN]
    # The signature is left out, as it names settings without explaining them.
    described = "\n".join(line for line in lines if f"|  {kind.__name__}(" not in line)
    assert ">>> " in described
    assert {*named_parameters(kind), *own_traits(kind)} <= set(re.findall(r"\w+", described))


@every_widget
def test_each_of_our_own_public_members_has_help(kind):
    ours = [base for base in kind.__mro__ if issubclass(base, PresenterWidget)]
    members = {name: value for base in ours for name, value in vars(base).items()}
    assert [name for name, value in members.items() if name[0] != "_" and not value.__doc__] == []
    assert [name for name, trait in own_traits(kind).items() if not trait.help] == []


def test_editors_are_shown_the_same_names_that_the_package_exports():
    source = ast.parse(Path(shutthebox.__file__).read_text("utf-8"))
    (for_editors,) = (node for node in source.body if isinstance(node, ast.If))
    imported = [alias.asname for line in for_editors.body for alias in line.names]
    assert sorted(imported) == shutthebox.__all__ == dir(shutthebox)
