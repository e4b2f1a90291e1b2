"""Sheets as teachers keep them in Spanish, Polish and Arabic."""

# ruff: noqa: RUF001
import pytest

from scripts.sheet_words import listed_twice
from shutthebox.locale import Language
from shutthebox.locale.selection import SETTING
from shutthebox.teacher.sheets.glossary import meaning
from shutthebox.teacher.store.history import HEADINGS
from tests.teacher.sheets.sheets import CAMP, NINE, read, read_typing, values, workbook

# Each has a class list with several turns, then a tally with its totals, then the rest.
SCORES = {
    "Nº;Nombre y apellidos;Turno 1;Turno 2;Total;Media / 1;Ana Gil;4;5;9;4,5"
    " / 2;Rosa de la Cruz;ausente;;; / 3;Iván Paz;7;8;15;7,5 / ;Media de la clase;5,5;6,5;12;6": (
        "4 5 7 8"
    ),
    "Puntuación;Recuento;Frecuencia absoluta / 0;||;2 / 5;|||;3 / Total;;5 / Media;;3": "0 0 5 5 5",
    "ALUMNO/A,PUNTUACION / Ana,12 / Luis,8 / Eva,4 / Promedio,8 / Moda,12": "12 8 4",
    "Nombre,Edad,1ª ronda,2ª ronda,Suma de puntos / Ana,9,4,5,9 / Luis,9,7,8,15": "4 5 7 8",
    "Nombre,Primer turno,Segundo turno / Ana,4,5 / Luis,7,8": "4 5 7 8",
    "Nombre,Edad,Predicción,¿Cuántos puntos? / Ana,9,3,12 / Luis,10,4,7": "12 7",
    "Puntos,Número de alumnos / 5,2 / 0,1": "5 5 0",
    "Lp.;Imię i nazwisko;Tura 1;Tura 2;Razem;Średnia / 1;Ola Bąk;4;5;9;4,5"
    " / 2;Jaś Wilk;nb;nb;; / 3;Łucja Żak;7;8;15;7,5 / ;Średnia klasy;5,5;6,5;12;6": "4 5 7 8",
    "Wynik;Kreski;Częstość / 0;||;2 / 5;|||;3 / Razem;;5 / Średnia;;3": "0 0 5 5 5",
    "Uczen;Liczba punktow / Ola;12 / Jan;8 / Ewa;4 / Srednia;8 / Lacznie;24": "12 8 4",
    "Liczba punktów;Liczba uczniów / 5;2 / 0;1": "5 5 0",
    "Imię;Wynik;Miejsce / Ola;12;3 / Jan;8;2 / Ewa;5;1": "12 8 5",
    "م,اسم الطالب,الجولة الأولى,الجولة الثانية,المجموع / ١,أحمد علي,٤,٥,٩"
    " / ٢,مريم حسن,غائبة,, / ٣,فايز عمر,٧,٨,١٥ / ,المتوسط الحسابي,٥٫٥,٦٫٥,١٢": "4 5 7 8",
    "النتيجة,الإشارات,التكرار / ٠,||,٢ / ٥,|||,٣ / المجموع,,٥ / المتوسط,,٣": "0 0 5 5 5",
    "اسم؛نتيجه / علي؛12 / فايز؛8 / سارة؛4 / اجمالي؛24 / مُتَوَسِّـط؛8": "12 8 4",
    "عدد النقاط,عدد الطلاب / \u202b۵\u202c,۲ / ۰,۱": "5 5 0",
}
SEATS = {
    "Partida;Ganador / 1;Jugador 3 / 2;1 / 3;2.º": "3 1 2",
    "Asiento;Partidas ganadas / Asiento 1;2 / Asiento 2;1 / Asiento 3;0 / Total;3": "1 1 2",
    "Color;Asiento;Victorias / Rojo;1;2 / Azul;2;1 / Verde;3;1": "1 1 2 3",
    "Gra;Kto wygrał? / 1;gracz 3 / 2;1 / 3;2": "3 1 2",
    "Miejsce;Liczba wygranych / 1;2 / 2;1 / 3;1 / Razem;4": "1 1 2 3",
    "اللعبة,الفائز / ١,المقعد ٣ / ٢,١ / ٣,٢": "3 1 2",
    "اللاعب,عدد مرات الفوز / اللاعب ١,٢ / اللاعب ٢,١ / اللاعب ٣,١": "1 1 2 3",
}


@pytest.mark.parametrize(("sheet", "right"), SCORES.items(), ids=range(len(SCORES)))
def test_scores_are_read_without_a_question(sheet, right):
    assert values(read(sheet)) == right
    assert values(read_typing(sheet.replace(" / ", "\n"))) == right


# A register, a gradebook and a form's export in each language, and a pupil's row in each.
REGISTER, GRADEBOOK = "{n};{name};7B;{score}", "{name};50{n}7;p{n}@example.org;{score},00"
FORM = "2026/10/01 9:3{n}:02;{name};{score}"
EXPORTS = [
    ("#;Name;Class;Score", REGISTER),
    ("Student;ID;Email;Shut the Box (501)", GRADEBOOK),
    ("Timestamp;Your name;What was your score?", FORM),
    ("N.º;Alumno;Curso;Puntuación", REGISTER),
    ("Apellidos y nombre;NIA;Correo;Cierra la caja", GRADEBOOK),
    ("Marca temporal;¿Cómo te llamas?;¿Cuántos puntos has sacado?", FORM),
    ("Nr;Uczeń;Klasa;Wynik", REGISTER),
    ("Nazwisko i imię;Identyfikator;E-mail;Punkty", GRADEBOOK),
    ("Sygnatura czasowa;Jak masz na imię?;Jaki był twój wynik?", FORM),
    ("م;الاسم;الصف;الدرجة", REGISTER),
    ("اسم الطالب;رقم الطالب;البريد;النتيجة", GRADEBOOK),
    ("طابع زمني;ما اسمك؟;كم نقطة حصلت عليها؟", FORM),
]


@pytest.mark.parametrize(("headings", "row"), EXPORTS, ids=range(len(EXPORTS)))
def test_registers_gradebooks_and_forms_are_read_without_a_question(headings, row):
    scores = {"Ana": 12, "Jan": 0, "Sara": 23, "Ali": 7, "Eva": 23}
    rows = [row.format(n=n, name=name, score=scores[name]) for n, name in enumerate(scores, 1)]
    assert values(read(" / ".join([headings, *rows]))) == "12 0 23 7 23"


def test_a_0_for_an_absent_pupil_is_asked_about_in_excels_plain_arabic():
    sheet = "Name,Score,\r\nسارة,9,\r\nخالد,0,غائب\r\nمريم,14,\r\nيوسف,3,"
    assert read(sheet.encode("cp1256")).questions == read(sheet).questions != ()


@pytest.mark.parametrize(("sheet", "right"), SEATS.items(), ids=range(len(SEATS)))
def test_winning_seats_are_read_without_a_question(sheet, right):
    assert values(read(sheet, CAMP)) == right


@pytest.mark.parametrize(
    ("sheet", "rules", "question"),
    [
        ("Partida;Ganador / 1;3 / 2;Rojo / 3;1", CAMP, "'Rojo' is not a whole number"),
        ("Gra;Zwycięzca / 1;3 / 2;złoty / 3;1", CAMP, "'złoty' is not a whole number"),
        ("اللعبة,الفائز / 1,3 / 2,أزرق / 3,1", CAMP, "is not a whole number"),
        ("Jugador;Victorias / Rojo;2 / Azul;1", CAMP, "select them"),
        ("Imię;Miejsce / Ola;2 / Jan;3 / Ewa;1", CAMP, "select them"),
        ("Alumno,Puntos / Ana,12 / Luis,8 / Eva,4 / Moda,12 / Suma,24", NINE, "cell B6"),
        ("Nombre;Puntos / Ana;12 / Eva;7 / Suma;19", NINE, "may be a total"),
        ("الاسم,النتيجة / علي,12 / سارة,7 / عمر,3 / مدى,12", NINE, "cell B5"),
        ("Imię;Wynik;Uwagi / Ola;12; / Jan;0;nieobecny", NINE, "a 0 means a shut box"),
        ("Nombre;Puntos / Ana;12 / Luis;cerrada", NINE, "'cerrada' is not a whole number"),
        ("Nombre;Puntos / Ana;12 / Luis;cero", NINE, "'cero' is not a whole number"),
        ("Imię;Wynik / Ola;12 / Jan;I", NINE, "'I' is not a whole number"),
        ("Imię;Wynik / Ola;12 / Jan;7,5 / Ewa;3", NINE, "'7,5' is not a whole number"),
    ],
)
def test_what_is_in_doubt_is_asked_about(sheet, rules, question):
    assert question in read(sheet, rules).questions[0].text


@pytest.mark.parametrize(
    ("text", "rules", "right"),
    [
        ("١٢، ٠،٢٣؛ ٧", NINE, "12 0 23 7"),
        ("Alumno 1 12\nAlumno 2 7", NINE, "12 7"),
        ("علي ١٢\nسارة ٧\nالمجموع ١٩", NINE, "12 7"),
        ("المقعد ٢\nاللاعب ٣", CAMP, "2 3"),
    ],
)
def test_typing(text, rules, right):
    assert values(read_typing(text, rules)) == right


@pytest.mark.parametrize("text", ["Ola;12;7;9,5\nJan;4;5;4,5", "Imię Wynik\nOla 12 9,5"])
def test_a_typed_decimal_is_not_two_scores(text):
    assert read_typing(text).questions


@pytest.mark.parametrize(
    ("sheet", "saved_as"),
    [
        ("Nombre;Puntuación / Íñigo;12 / Ana;8 / Máximo;12", "cp1252"),
        ("Imię;Wynik / Łucja;12 / Jaś;8 / Średnia;10", "utf-8-sig"),
        ("Imię;Wynik / Łucja;12 / Jaś;8 / Średnia;10", "cp1250"),
        ("الاسم;النتيجة / علي;12 / سارة;8 / المتوسط;10", "utf-16"),
        ("الاسم;النتيجة / علي;12 / سارة;8 / المتوسط;10", "cp1256"),
    ],
)
def test_excels_text_files_read_as_a_workbook_does(sheet, saved_as):
    rows = [row.split(";") for row in sheet.split(" / ")]
    reading = read(sheet.replace(" / ", "\r\n").encode(saved_as))
    assert reading == read(workbook(Sheet=rows))
    assert reading.values == (12, 8)


@pytest.mark.parametrize("name", ["Media", "Moda", "Razem"])
def test_in_an_english_sheet_a_foreign_word_may_be_a_pupil(name):
    assert "cell B3" in read(f"Name,Score / Ann,12 / {name},1 / Ben,8").questions[0].text


def test_no_language_takes_over_one_of_our_own_headings():
    ours = [*HEADINGS, "format", "score", "winning seat", "total", "no", "go", "min", "max"]
    assert [*map(meaning, ours)] == ours


def test_someones_own_catalogue_brings_its_headings(tmp_path, monkeypatch):
    sheet = "Nom;Résultat / Anne;12 / Luc;8 / Moyenne;10"
    assert read(sheet).questions
    messages = {
        "result": "résultat, résultats",
        "total, mean, median, mode, range, highest, lowest": "moyenne",
    }
    (tmp_path / "fr.po").write_text(
        "".join(
            f'msgctxt "spreadsheet heading"\nmsgid "{english}"\nmsgstr "{french}"\n\n'
            for english, french in messages.items()
        ),
        encoding="utf-8",
    )
    monkeypatch.setenv(SETTING, str(tmp_path / "fr.po"))
    assert values(read(sheet)) == "12 8"


def test_a_word_with_two_meanings_is_found():
    messages = {
        "spreadsheet heading\x04score, points": ["Note, points"],
        "spreadsheet heading\x04result": ["noté"],
    }
    assert listed_twice(Language("fr", "Français", messages=messages)) == ["note"]
