"""How the starter is made: from SimpleQuestions, and from model-written workplaces filled with random rows."""
