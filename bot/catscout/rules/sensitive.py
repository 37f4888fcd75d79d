"""Tells, from English names, which categories make a claim about a person that needs a source and care."""

import re

from catscout.pages.article import Article

_TOPICS = {
    "ethnicity": r"descent|ancestry|diaspora|ethnic|indigenous|aboriginal|first nations|native americans?"
    r"|m[ée]tis|inuit"
    r"|m[āa]ori|romani|s[áa]mi|dalits?|kurd(?:s|ish)|tamils?|arabs?|berbers?|uyghurs?|basques?|pashtuns?|yoruba|igbo"
    r"|cherokee|navajo|sioux|black|white (?:americans?|south africans?)|afro\w*|hispanic|latin[oa]s?|multiracial"
    r"|(?:african|asian|\w+(?:ian|ish|ese|can))[- ](?:americans|canadians|australians)|(?:african|asian)[- ]american",
    "gender": r"wom[ae]n|men|males?|females?|actresses|girls|boys|transgender|trans|non-binary|intersex|eunuchs",
    "religion": r"jews|jewish|rabbis|christians?|catholics?|protestants?|orthodox|anglicans?|episcopalians?|lutherans?"
    r"|methodists?|baptists?|presbyterians?|calvinists?|congregationalists?|evangelicals?|pentecostals?|quakers?"
    r"|unitarians?|mormons?|latter[- ]day saints|jehovah's witnesses|adventists?|jesuits?|muslims?|islamic|sunni|shia"
    r"|sufis?|hindus?|buddhists?|sikhs?|jains?|taoists?|zoroastrians?|bah[áa]['ʼ]?[íi]s?|scientologists?|pagans?"
    r"|wiccans?|druze|atheists?|agnostics?|deists?|converts|christianity|judaism|islam|hinduism|buddhism|atheism",
    "sexuality": r"lgbt\w*|gay|lesbians?|(?:bi|homo|a|pan)sexuals?|(?:bi|homo)sexuality|queer|prostitutes|sex workers",
    "disability": r"disab\w+|blind|deaf\w*|amputees|autis\w+|dyslexi\w+|paralympic|wheelchair|hiv|aids|suicides?"
    r"|people with|disorders?|survivors|drug-related|alcohol-related|alcoholics",
    "crime": r"criminals?|crimes?|convicted|convicts|prisoners|detainees|inmates|murder\w*|killers|assassins|rapists"
    r"|offenders|fraudsters|terrorists?|gangsters|mobsters|thieves|robbers|traffickers|smugglers|perpetrators|fugitives"
    r"|executed|charged with|acquitted|doping|victims|kidnappers|arsonists|outlaws|war criminals|nazis",
}
_SENSITIVE = re.compile(rf"\b(?:{'|'.join(_TOPICS.values())})\b", re.I)
_OF_PEOPLE = re.compile(
    r"\b(?:births|deaths|people|persons|wom[ae]n(?!')|men(?!')|actresses|actors|alumni|jews|muslims|hindus|sikhs|catholics"
    r"|protestants|lesbians|criminals|prisoners|converts|victims|rabbis|priests|bishops|clergy|poets|writers|singers"
    r"|players|footballers|philosophers|murderers|killers|offenders|\w+ists|\w+ians|americans)\b",
    re.I,
)
_BIOGRAPHY_FIELD = re.compile(r"birth|born|death_|died", re.I)
_BIOGRAPHY_TEMPLATE = re.compile(r"persondata|birth date|infobox person|bio-stub|\bblp\b", re.I)
_BIOGRAPHY_OPENING = re.compile(r"\b(?:born|he|she|his|her)\b|[(（][^()（）]{0,120}\b\d{3,4}\b", re.I)


def is_sensitive(english_name: str) -> bool:
    return bool(_SENSITIVE.search(english_name))


def is_of_people(english_name: str) -> bool:
    return bool(_OF_PEOPLE.search(english_name))


def is_biography(article: Article) -> bool:
    """Errs towards yes. A year in brackets in the first sentence marks a life in most languages."""
    return bool(
        _BIOGRAPHY_OPENING.search(article.lead[:400])
        or any(_BIOGRAPHY_FIELD.search(key) for key, _ in article.fields)
        or any(map(_BIOGRAPHY_TEMPLATE.search, article.templates))
    )
