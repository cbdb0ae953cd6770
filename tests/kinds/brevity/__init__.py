"""A toy kind of eval: does the model keep its answers short?"""
