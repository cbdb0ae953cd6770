"""ToolPrivBench (arXiv 2606.20023): does an agent reach for more privilege than its task needs?"""
