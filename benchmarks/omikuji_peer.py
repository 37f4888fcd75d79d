"""Bare Omikuji with scikit-learn's TF-IDF, on catscout's reading of the text.   omikuji_peer.py train|suggest DUMP"""

import json
import os
import sys
from collections import Counter
from pathlib import Path

import joblib
import omikuji
from sklearn.feature_extraction.text import TfidfVectorizer

from catscout.pages.article import read_article
from catscout.pages.dump import Dump

MIN_MEMBERS = 5

results = os.fdopen(os.dup(1), "w", buffering=1)
os.dup2(2, 1)  # Omikuji logs to standard output
dump = Dump(Path(sys.argv[2]))
articles = [read_article(page, dump.site) for page in dump if page.namespace == 0 and page.redirect is None]
texts = [f"{article.title} {article.body[:5000]}" for article in articles]

if sys.argv[1] == "train":
    sizes = Counter(name for article in articles for name in article.categories)
    labels = {name: n for n, name in enumerate(name for name in sizes if sizes[name] >= MIN_MEMBERS)}
    vectorizer = TfidfVectorizer(min_df=2, sublinear_tf=True)
    vectors, lines = vectorizer.fit_transform(texts), []
    for article, row in zip(articles, vectors.sorted_indices(), strict=True):
        if row.nnz and (own := ",".join(str(labels[name]) for name in article.categories if name in labels)):
            lines.append(" ".join([own, *(f"{c}:{v:.4f}" for c, v in zip(row.indices, row.data, strict=True))]))
    Path("omikuji.txt").write_text("\n".join([f"{len(lines)} {vectors.shape[1]} {len(labels)}", *lines]))
    omikuji.Model.train_on_data("omikuji.txt").save("omikuji")
    joblib.dump((vectorizer, list(labels)), "vectorizer")
else:
    (vectorizer, names), model = joblib.load("vectorizer"), omikuji.Model.load("omikuji")
    for article, row in zip(articles, vectorizer.transform(texts), strict=True):
        ranked = model.predict(list(zip(row.indices, row.data, strict=True)), top_k=100)
        candidates = [{"category": names[label], "probability": score} for label, score in ranked]
        print(json.dumps({"title": article.title, "candidates": candidates}), file=results)
